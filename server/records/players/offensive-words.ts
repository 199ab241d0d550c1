/** Finds abuse in a name. It looks for words, since real names have every rude word as a part. */

import {
  englishDataset,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
} from "obscenity";
import { nameKey } from "./name-key.ts";
import type { WordLists } from "../../base/settings.ts";

const words = (text: string): string[] => text.split(/\s+/);

const DICTIONARY = englishDataset.build().blacklistedTerms.map(({ id }) => {
  const match = { termId: id, startIndex: 0, endIndex: 0, matchLength: 0 };
  return englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata!.originalWord;
});
/** Spellings and forms that the dictionary lacks. */
const VARIANTS = words(`fuk fck fcuk phuck biatch btch fagot niga rapist raping raped bollock
  titty titties tranies pussies orgies masterbate`);
/** These are part of no real name, so they count wherever they stand. */
const UNMISTAKABLE = words(
  `fuck nigger nigga faggot asshole blowjob handjob cocksuck masturbat ejaculat
  gangbang deepthroat buttplug bitch vagina`,
);
/** What is joined to a rude word to make another. */
const BEFORE = words(`x big little lil fat dumb jack bull horse dip smart bad holy mother my your ur
  the mr eat suck lick kiss`);
const ENDINGS = words(`s z es ed er ers ing y`);
const AFTER = words(`x head hole face bag hat wipe lord master sucker licker eater lover boy girl
  star hub slut shot stain you me off`);
/** Real names that are rude words too, or are built like one. They pass only as spelled here. */
const REAL_NAMES = words(`abbo abbos abo asser cocker cuming cumings cumming cummings dick dicker
  dicks dicky dykes fager felch hooker rappe tvrdy vandyke`);

/** Nothing longer is one word. It bounds the work that a name can ask for. */
const LONGEST_RUN = 32;
/** A word, or the part of one that begins with a capital; or one emoji, digit or sign. */
const PIECE = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{L}\p{M}]+|\S(?:\u200d\p{So})*/gu;
/** Letters that are swapped for others to get a word through. */
const STAND_INS: Record<string, string> = { a: "a*", e: "e*", i: "i*", o: "o*", u: "uv*" };
const LOOKALIKES = resolveConfusablesTransformer();
const LEET = resolveLeetSpeakTransformer();

function mapped(text: string, { transform }: typeof LEET): string {
  const codes = [...text].map((character) => character.codePointAt(0)!);
  return String.fromCodePoint(...codes.map((code) => transform(code) ?? code));
}

/** As `nameKey`, with letters of other scripts as the Latin ones that they look like. */
export function withoutLookalikes(text: string): string {
  return mapped(nameKey(text), LOOKALIKES).toLowerCase();
}

/** The letters that `text` is meant to be read as: "5h1t" gives "shit". A `*` may be a vowel. */
function undisguised(text: string): string {
  return mapped(withoutLookalikes(text), LEET).replace(/[^\p{L}\p{M}\p{N}\p{So}*]/gu, "");
}

/** A pattern for any of the words, however often each letter is repeated. */
function anyOf(list: readonly string[]): string {
  const patterns = [...new Set(list.map(undisguised))].filter(Boolean).map((word) =>
    word.replace(
      /(.)\1*/gu,
      (run, letter) => `[${STAND_INS[letter] ?? letter}]{${[...run].length},}`,
    )
  );
  return `(?:${patterns.join("|") || "(?!)"})`;
}

function compoundOf(list: readonly string[]): RegExp {
  const [before, ending, after] = [BEFORE, ENDINGS, AFTER].map((parts) => parts.join("|"));
  return new RegExp(`^(?:${before})*${anyOf(list)}(?:${ending})?(?:(?:${after})s?)*$`, "u");
}

const RUDE_WORD = compoundOf([...DICTIONARY, ...VARIANTS, ...UNMISTAKABLE]);
const RUDE_PART = new RegExp(anyOf(UNMISTAKABLE), "u");

/** A stretch of a name that could be read as one word. */
interface Run {
  text: string;
  start: number;
  end: number;
}

/** "BigCat 7" has "Big", "BigCat", "BigCat 7", "Cat", "Cat 7" and "7", but never "igC". */
function runsOf(name: string): Run[] {
  const pieces = [...name.matchAll(PIECE)];
  return pieces.flatMap(({ index: start }, first) =>
    pieces.slice(first).map((last) => last.index + last[0].length)
      .filter((end) => end - start <= LONGEST_RUN)
      .map((end) => ({ text: name.slice(start, end), start, end }))
  );
}

function spelling(text: string): string {
  return nameKey(text).replace(/\s/g, "");
}

/** The runs that are not, and are not inside, one of the `exempt` words or phrases. */
function without(exempt: readonly string[], runs: Run[]): Run[] {
  const spellings = new Set(exempt.map(spelling));
  const safe = runs.filter(({ text }) => spellings.has(spelling(text)));
  return runs.filter((run) => !safe.some(({ start, end }) => start <= run.start && run.end <= end));
}

function isRude({ text }: Run): boolean {
  // Digits and signs alone, as in "Room 455", are not read as letters.
  if (!/\p{L}/u.test(text)) return false;
  const word = undisguised(text);
  if (!/\s/.test(text) && RUDE_PART.test(word)) return true;
  // A first name and an initial, such as "Ana L.", spell a word only by chance.
  const hasInitial = /\p{L}{2}\s\p{L}\.?$/u.test(text);
  return RUDE_WORD.test(word) && (!hasInitial || RUDE_PART.test(word));
}

export function offenceFinder({ blocked, allowed }: WordLists): (name: string) => boolean {
  const blockedWord = compoundOf(blocked);
  return (name) => {
    const runs = without(allowed, runsOf(name.normalize("NFKC")));
    return runs.some(({ text }) => blockedWord.test(undisguised(text))) ||
      without(REAL_NAMES, runs).some(isRude);
  };
}
