/** The server's HTTP interface. */

/** Where the server is, and who is calling. */
export interface Caller {
  origin: string;
  secret: string;
  /** Lifts the limits per address, for a load test. */
  adminToken?: string;
}

/** `message` is fit to show to the player. */
export class ApiError extends Error {
  constructor(message: string, readonly reason: string) {
    super(message);
  }
}

const TIMEOUT_MS = 15_000;

/** Calls `/api/<path>`, and returns the answer if it is a success. */
export async function request(
  caller: Caller,
  method: "GET" | "POST" | "PUT" | "DELETE",
  path: string,
  body?: unknown,
): Promise<Response> {
  const unreachable = new ApiError("The server cannot be reached.", "unreachable");
  const response = await fetch(`${caller.origin}/api/${path}`, {
    method,
    headers: {
      "authorization": `Bearer ${caller.secret}`,
      "content-type": "application/json",
      ...(caller.adminToken && { "x-admin-token": caller.adminToken }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(unreachable));
  if (response.ok) return response;
  // A proxy in front of a server that is down answers with a page of its own.
  const { error, reason } = await response.json().catch(() => Promise.reject(unreachable));
  throw new ApiError(error, reason);
}

/** The same, for an answer in JSON. */
export async function callApi<T>(...call: Parameters<typeof request>): Promise<T> {
  return await (await request(...call)).json();
}
