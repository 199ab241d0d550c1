/** No vowels, so a code spells no word; no L or Q, which are misread as I and O. */
export const CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ";
const SHORTEST_CODE = 4;
/** Enough for 340,000 rooms. Any longer, and many a mistyped address would pass for a code. */
export const LONGEST_CODE = 6;
/** No more of the codes than this are in use, so that a guess seldom finds a room. */
const MOST_IN_USE = 0.01;

/** How long a new code is, while `rooms` are open. */
export function codeLengthFor(rooms: number): number {
  let length = 0;
  for (let codes = 1; length < SHORTEST_CODE || rooms >= codes * MOST_IN_USE; length++) {
    codes *= CODE_LETTERS.length;
  }
  return Math.min(length, LONGEST_CODE);
}

/** The code in whatever was typed or pasted: any case, with spaces or dashes, or a whole link. */
export function readRoomCode(text: string): string | null {
  const path = text.normalize("NFKC").trim().split(/[?#]/)[0];
  const last = path.split("/").findLast((part) => part !== "") ?? "";
  const code = last.replace(/[\s\p{P}\p{Cf}]/gu, "").toUpperCase();
  if (code.length === SHORTEST_CODE) return /^[A-Z]+$/.test(code) ? code : null;
  // A longer word is a code only if it could be one, so "about" is not.
  const isLong = code.length > SHORTEST_CODE && code.length <= LONGEST_CODE;
  return isLong && [...code].every((letter) => CODE_LETTERS.includes(letter)) ? code : null;
}
