/** Calls that pages and games may use although some supported browser lacks them, by their owners. */
export const POLYFILLED: [owner: object, calls: string[]][] = [
  [Array.prototype, ["toReversed", "toSorted", "toSpliced", "with"]],
  [Map, ["groupBy"]],
  [Object, ["groupBy"]],
  [Promise, ["withResolvers"]],
];

/** What `main.tsx` imports directly runs before this, so it cannot use those calls as it loads. */
export async function supplyMissingCalls(): Promise<void> {
  const hasAll = POLYFILLED.every(([owner, calls]) => calls.every((call) => call in owner));
  if (!hasAll) await import("./polyfills.ts");
}
