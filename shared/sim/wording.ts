const LONGEST_LIST = 8;

/** Any value, in a few words for a message. Unlike JSON, it tells NaN from null. */
export function quoted(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value)) return "an object";
  return value.length > LONGEST_LIST
    ? `a list of ${value.length}`
    : `[${Array.from(value, quoted).join(", ")}]`;
}
