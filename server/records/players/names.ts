/** Which names a player may take, and the ones they are given. */

import type { WordLists } from "../../base/settings.ts";
import { INVISIBLE, nameKey } from "./name-key.ts";
import { offenceFinder, withoutLookalikes } from "./offensive-words.ts";

/** In characters as a reader counts them, so that a flag or a family emoji is one. */
const MAX_NAME_LENGTH = 20;
/** In UTF-16 units. Longer text is refused before any work is done on it. */
const MAX_TEXT_LENGTH = 256;

/** The invisible characters that emoji and joined scripts, such as Persian, are spelled with. */
const SPELLING = /^(\p{Join_Control}|\p{Variation_Selector}|[\u{E0020}-\u{E007F}])$/u;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}\p{Noncharacter_Code_Point}]/u;
const READABLE = /[\p{L}\p{N}\p{S}\p{P}\p{Extended_Pictographic}]/u;
/** No script stacks this many marks on a letter; a tower of them covers the rows around it. */
const MARK_TOWER = /\p{M}{6}/u;

/** The label comes first, so that it survives where a narrow screen cuts a name short. */
const BOT_NAMES = ["Sprocket", "Widget", "Dynamo", "Rivet", "Gizmo", "Piston", "Ratchet", "Bolt"]
  .map((name) => `Bot ${name}`);
/** What the arcade itself calls someone, with or without a number. */
const RESERVED = new Set(["Former player", "Guest", ...BOT_NAMES].map(lettersOf));

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
let isOffensive = offenceFinder({ blocked: [], allowed: [] });

/** From now on, every name in this process is also checked against the operator's words. */
export function useWordLists(lists: WordLists): void {
  isOffensive = offenceFinder(lists);
}

function lettersOf(name: string): string {
  return withoutLookalikes(name).replace(/\P{L}/gu, "");
}

function tidy(text: string): string {
  return text
    .replace(INVISIBLE, (character) => SPELLING.test(character) ? character : "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/** The name that `text` spells, tidied; or what is wrong with it, in words for the player. */
export function checkName(text: string): { name: string } | { fault: string } {
  const tooLong = { fault: `That name is too long. Use at most ${MAX_NAME_LENGTH} characters.` };
  if (text.length > MAX_TEXT_LENGTH) return tooLong;
  if (text.trim() === "") return { fault: "Type a name first." };

  const name = tidy(text);
  if (!READABLE.test(nameKey(name))) {
    return { fault: "That name would be invisible. Add a letter or emoji." };
  }
  if (UNPRINTABLE.test(name) || MARK_TOWER.test(name.replace(INVISIBLE, ""))) {
    return { fault: "That name has characters that cannot be shown." };
  }
  if ([...graphemes.segment(name)].length > MAX_NAME_LENGTH) return tooLong;
  if (RESERVED.has(lettersOf(name))) {
    return { fault: "That name is kept for guests, bots or former players. Please pick another." };
  }
  if (isOffensive(name)) {
    return { fault: "That name could offend other players. Please pick another." };
  }
  return { name };
}

export function botName(number: number): string {
  return BOT_NAMES[number % BOT_NAMES.length];
}

const QUALITIES = `Amber Bold Bouncy Brave Breezy Bright Cheery Clever Cosmic Dandy Dapper Daring
  Eager Fancy Fleet Gentle Golden Happy Jazzy Jolly Keen Lively Lucky Mellow Merry Mighty Nimble
  Peppy Plucky Polar Proud Quick Rapid Snappy Sunny Swift Turbo Velvet Witty Zesty Zippy`
  .split(/\s+/);
const ANIMALS = `Alpaca Badger Bison Cheetah Dingo Dolphin Falcon Ferret Finch Fox Gazelle Gecko
  Heron Ibex Jaguar Kestrel Kiwi Koala Lemur Llama Lynx Magpie Marmot Meerkat Moose Narwhal Newt
  Ocelot Orca Otter Owl Panda Pelican Penguin Puffin Quokka Raven Robin Seal Sparrow Tapir Tiger
  Toucan Turtle Walrus Wombat Yak`.split(/\s+/);

/**
 * A name such as "Plucky Otter" for any whole number. The lists' lengths share no factor, so
 * neighbouring numbers differ in both words and every pair comes up.
 */
export function pleasantName(number: number): string {
  const index = Math.abs(number);
  return `${QUALITIES[index % QUALITIES.length]} ${ANIMALS[index % ANIMALS.length]}`;
}
