/**
 * Carries a `Refusal` from a room that is being made to the server that asked for it. Colyseus
 * passes on only an error's message, and between servers it parses one that is JSON.
 */

import { Refusal } from "../http/refusal.ts";

export function relay(error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  return new Error(JSON.stringify({ refusal: [error.status, error.message, error.reason] }));
}

export function relayedRefusal(error: Error): Refusal | null {
  const { refusal } = error.message?.startsWith('{"refusal":') ? JSON.parse(error.message) : error;
  return refusal ? new Refusal(...refusal as ConstructorParameters<typeof Refusal>) : null;
}
