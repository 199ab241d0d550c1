/** No vowels, so a code spells no word; no L or Q, which are misread as I and O. */
export const CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ";
export const CODE_LENGTH = 4;

/** The code in whatever was typed or pasted: any case, with spaces or dashes, or a whole link. */
export function readRoomCode(text: string): string | null {
  const path = text.normalize("NFKC").trim().split(/[?#]/)[0];
  const last = path.split("/").findLast((part) => part !== "") ?? "";
  const code = last.replace(/[\s\p{P}\p{Cf}]/gu, "").toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z]+$/.test(code) ? code : null;
}
