/** A payload that goes to many devices is frozen, and is then serialised once for them all. */

import type { DownMessage } from "../../shared/protocol/messages.ts";

export function isShared(payload: unknown): payload is object {
  return typeof payload === "object" && payload !== null && Object.isFrozen(payload);
}

/** `serialise`, remembering its result for as long as a frozen payload lives. */
export function onceIfFrozen<Form>(
  serialise: (...message: DownMessage) => Form,
): (...message: DownMessage) => Form {
  const forms = new WeakMap<object, Form>();
  return (...message) => {
    const payload = message[1];
    if (!isShared(payload)) return serialise(...message);
    if (!forms.has(payload)) forms.set(payload, serialise(...message));
    return forms.get(payload)!;
  };
}
