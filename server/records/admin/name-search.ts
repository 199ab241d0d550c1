/**
 * Finds players by a part of their name. SQLite knows the case of no letter outside ASCII, and
 * neither database ignores accents, so the names are compared here.
 */

import { setImmediate } from "node:timers/promises";
import { nameKey } from "../players/name-key.ts";
import type { Db } from "../../store/tables.ts";

/** Other queries get their turn between two pages. */
export const PAGE_ROWS = 5000;

export interface NameSearch {
  search: string;
  onlyBanned: boolean;
}

/** By way of capitals, "ß" is "ss". Greek has a second small sigma, for the end of a word. */
function searchKey(text: string): string {
  return nameKey(text.toUpperCase()).replaceAll("ς", "σ").replace(/\s+/g, " ").trim();
}

/** The numbers of the newest players who match, up to `most` of them. */
export async function numbersByName(
  db: Db,
  { search, onlyBanned }: NameSearch,
  most: number,
): Promise<number[]> {
  const wanted = searchKey(search);
  const newest = db.selectFrom("players").select(["number", "name"])
    .$if(onlyBanned, (players) => players.where("bannedAt", "is not", null))
    .orderBy("number", "desc").limit(PAGE_ROWS);

  const found: number[] = [];
  let page = await newest.execute();
  for (;;) {
    for (const { number, name } of page) {
      if (searchKey(name).includes(wanted)) found.push(number);
    }
    if (found.length >= most || page.length < PAGE_ROWS) return found.slice(0, most);
    await setImmediate();
    page = await newest.where("number", "<", page.at(-1)!.number).execute();
  }
}
