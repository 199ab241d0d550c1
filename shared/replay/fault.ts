import type { ZodMiniType } from "zod/mini";

export type FaultReason =
  | "foreign"
  | "cut-off"
  | "oversized"
  | "too-deep"
  | "damaged"
  | "newer"
  | "unknown-game";

/** Why a replay cannot be opened. `message` is fit to show as it stands. */
export class ReplayFault extends Error {
  constructor(readonly reason: FaultReason, message: string) {
    super(message);
  }
}

export function damaged(what: string): ReplayFault {
  return new ReplayFault("damaged", `This replay is damaged: ${what}.`);
}

export function cutOff(): ReplayFault {
  return new ReplayFault("cut-off", "This replay is cut off: the end of the file is missing.");
}

export function oversized(what: string): ReplayFault {
  return new ReplayFault("oversized", `This file is too large for a replay: ${what}.`);
}

/** `value` as the schema reads it, or a fault that names the part that is wrong. */
export function shaped<T>(schema: ZodMiniType<T>, value: unknown, part: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  // Deeper keys may be the file's own text, which does not belong in a message.
  const [field] = result.error.issues[0].path;
  const named = typeof field === "string" && /^[a-zA-Z]{1,20}$/.test(field);
  throw damaged(`${named ? `"${field}" in its ${part}` : `its ${part}`} cannot be read`);
}
