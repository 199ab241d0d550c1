/**
 * Calls to the parts of a browser that a page can do without. Any of them may be missing, be
 * forbidden by a policy, or be made to throw by an extension, and then only its own feature goes.
 */

/** What `call` returns, or undefined if it throws. */
export function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** What `call` resolves to, or undefined if it throws or rejects. It is called at once. */
export async function attemptAsync<Result>(
  call: () => Result,
): Promise<Awaited<Result> | undefined> {
  try {
    return await call();
  } catch {
    return undefined;
  }
}
