/** What every menu is given, and the buttons that they share. */

import type { Character } from "../../shared/art/character.ts";
import type { Action } from "../party/actions/action.ts";
import { isAllowed } from "../party/actions/rules.ts";
import type { Party, Person } from "../party/party.ts";
import { type Button, button } from "../scenes/scene.ts";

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
  | { name: "option"; option: string; backTo?: Page }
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

/** What one person's menu is declared from. It reads the party, and changes it only by `act`. */
export interface Menu {
  party: Party;
  me: Person;
  /** Does nothing unless `isAllowed`. Everyone's menus are declared afresh after it. */
  act(action: Action): void;
  open(page: Page): void;
}

export const HOME: Page = { name: "home" };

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
