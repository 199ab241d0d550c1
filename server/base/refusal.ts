import type { ZodType } from "zod";

/** Thrown by a route to answer `{error, reason}`. `message` is shown to the player as it stands. */
export class Refusal extends Error {
  constructor(readonly status: number, message: string, readonly reason = "refused") {
    super(message);
  }
}

/** `value` as the schema reads it, or a refusal that names the field at fault. */
export function checked<T>(schema: ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0];
  throw new Refusal(400, path.length > 0 ? `${path.join(".")}: ${message}` : message);
}
