/** A payload that goes to many devices is frozen, and is then serialised once for them all. */

import type { DownMessage } from "../../shared/protocol/messages.ts";

/** `serialise`, remembering its result for as long as a frozen payload lives. */
export function onceIfFrozen<Form>(
  serialise: (...message: DownMessage) => Form,
): (...message: DownMessage) => Form {
  const forms = new WeakMap<object, Form>();
  return (...message) => {
    const payload = message[1];
    if (typeof payload !== "object" || !payload || !Object.isFrozen(payload)) {
      return serialise(...message);
    }
    if (!forms.has(payload)) forms.set(payload, serialise(...message));
    return forms.get(payload)!;
  };
}
