/** The layout and the wording that full-screen scenes share, the core's and a game's alike. */

import type { Box } from "../../shared/protocol/scene.ts";
import { type Button, button, type Text, text } from "./scene.ts";

export const BODY: Box = [50, 200, 1820, 665];
/** The body of a page that has a status line under its title. */
export const SHORT_BODY: Box = [50, 270, 1820, 595];

const FOOTER = {
  only: [510, 890, 900, 160],
  left: [50, 890, 720, 160],
  right: [790, 890, 1080, 160],
} as const;

export function title(words: string): Text {
  return text({ at: [50, 25, 1820, 125], text: words, style: "title" });
}

export function status(words: string): Text {
  return text({ at: [50, 150, 1820, 110], text: words, style: "note" });
}

/** Places the bottom row: the primary button, with `other` on its left if that is visible. */
export function footer(
  main: Button,
  other = button({ label: "", visible: false }),
): { other: Button; main: Button } {
  other.at = FOOTER.left;
  main.at = other.visible ? FOOTER.right : FOOTER.only;
  main.primary = true;
  return { other, main };
}

/** Columns that lay `count` tiles out in full-looking rows, three at most if they can. */
export function columnsFor(count: number): number {
  if (count <= 3) return Math.max(1, count);
  return count === 4 ? 2 : count <= 6 || count === 9 ? 3 : 4;
}

/** The columns of a list with a tile for each side. Upright, more than four go two abreast. */
export function sideColumns(count: number): { columns: number; uprightColumns: number } {
  return { columns: columnsFor(count), uprightColumns: count > 4 ? 2 : 1 };
}

/** A name for a sentence, which it cannot then reorder if it is written from right to left. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** "Ann", "Ann and Bo", or "Ann and 2 others". */
export function namesOf(people: readonly { name: string }[]): string {
  const names = people.map(({ name }) => isolated(name));
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : names.join(" and ");
}
