/** What every menu is given, and the layout and buttons that they share. */

import type { Character } from "../../../shared/protocol/character.ts";
import type { Box } from "../../../shared/protocol/scene.ts";
import { type Action, isAllowed } from "../../rooms/actions.ts";
import type { MenuContext } from "../../rooms/menu-context.ts";
import { type Button, button, type Text, text } from "../scene.ts";

/** Where one person is in the menus, with what that page remembers while it is open. */
export type Page =
  | { name: "home" }
  | {
    name: "character";
    part: keyof Character;
    nameBefore: string;
    /** The name as this page left it. If the person has another, it was changed elsewhere. */
    nameNow: string;
    refused?: RefusedName;
  }
  | { name: "team" }
  | { name: "game" }
  | { name: "option"; option: string }
  | { name: "host" }
  | { name: "bots" }
  | { name: "people"; pickedId?: number }
  | { name: "settings"; recentred?: boolean }
  | { name: "abandon" }
  | { name: "cup" }
  | { name: "more" }
  | { name: "leaveCup" }
  | { name: "endCup" };
export type PageNamed<Name extends Page["name"]> = Extract<Page, { name: Name }>;

export interface RefusedName {
  typed: string;
  fault: string;
}

export interface Menu extends Omit<MenuContext, "scenes"> {
  open(page: Page): void;
}

export const HOME: Page = { name: "home" };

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

export function done(menu: Menu, backTo = HOME): Button {
  return button({ label: "Done", back: true, ...opening(menu, backTo) });
}

/** The part of a button that opens a page. */
export function opening(menu: Menu, page: Page): Pick<Button, "onPress"> {
  return { onPress: () => menu.open(page) };
}

/** The part of a button that acts on the party, and is disabled while it may not. */
export function doing(menu: Menu, action: Action): Pick<Button, "enabled" | "onPress"> {
  return { enabled: isAllowed(menu.party, menu.me, action), onPress: () => menu.act(action) };
}

/** Columns that lay `count` tiles out in full-looking rows, three at most if they can. */
export function columnsFor(count: number): number {
  if (count <= 3) return Math.max(1, count);
  return count === 4 ? 2 : count <= 6 || count === 9 ? 3 : 4;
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
