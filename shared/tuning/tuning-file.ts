/** A game's tuning as people pass it round: a JSON file, or a link. */

import type { Options } from "../sim/card.ts";
import type { BotLevel, Game } from "../sim/game.ts";
import { changesIn, findTuningFault, type TuningValues } from "../sim/tuning.ts";

export const MAX_TUNING_FILE_BYTES = 32 * 1024;
export const TUNING_FILE_TOO_BIG = "That is too big for a tuning file: the limit is 32 KB.";

const FORMAT = "fieldhouse-tuning";
const VERSION = 1;

export type TunableGame = Pick<Game, "tuning"> & { card: { id: string; title: string } };
export type TuningReading = { changes: TuningValues } | { fault: string };

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Only the changes are saved, so a file keeps working when a game gains or loses other values. */
export function writeTuningFile(game: TunableGame, changes: TuningValues): string {
  const file = { format: FORMAT, version: VERSION, game: game.card.id, values: changes };
  return JSON.stringify(file, null, 2) + "\n";
}

const folded = (name: string) => name.trim().toLowerCase();

function readValues(game: TunableGame, values: Record<string, unknown>): TuningReading {
  const names = Object.keys(game.tuning);
  const entries = Object.entries(values).map(([typed, value]) =>
    [names.find((name) => folded(name) === folded(typed)) ?? typed, value] as const
  );
  const repeated = entries.find(([name], i) => entries.findIndex(([seen]) => seen === name) < i);
  if (repeated) return { fault: `"${repeated[0]}" is given twice.` };
  const changes = Object.fromEntries(entries);
  const fault = findTuningFault(game.tuning, changes);
  return fault ? { fault } : { changes: changesIn(game.tuning, changes as TuningValues) };
}

/** The changes that a file holds, or why none of them can be used. */
export function readTuningFile(game: TunableGame, text: string): TuningReading {
  if (text.length > MAX_TUNING_FILE_BYTES) return { fault: TUNING_FILE_TOO_BIG };
  let json: unknown;
  try {
    // Trimming also removes a byte order mark.
    json = JSON.parse(text.trim());
  } catch (error) {
    return {
      fault: `A tuning file is JSON in UTF-8, and this is not. ${(error as Error).message}`,
    };
  }
  const { format, version, game: id, values } = isRecord(json) ? json : {};
  if (format !== FORMAT) {
    return { fault: `That is not a tuning file: "format" must be "${FORMAT}".` };
  }
  if (version !== VERSION) {
    const newer = typeof version === "number" && version > VERSION;
    return {
      fault: newer ? "That file is from a newer Fieldhouse." : `"version" must be ${VERSION}.`,
    };
  }
  if (typeof id !== "string" || !isRecord(values)) {
    return { fault: `That tuning file needs a "game" and its "values".` };
  }
  if (folded(id) !== game.card.id) {
    return { fault: `That tuning file is for "${id}", not for ${game.card.title}.` };
  }
  return readValues(game, values);
}

/** What a link carries besides the tuning. */
export interface MatchPlan {
  options?: Options;
  bots?: BotLevel;
}

/** The address, from the site's root, of a match against bots with these changes. */
export function tuningPath(
  game: TunableGame,
  changes: TuningValues,
  { options, bots }: MatchPlan = {},
): string {
  const fields = {
    ...options,
    ...bots && { bots },
    ...Object.keys(changes).length > 0 && { tuning: JSON.stringify(changes) },
  };
  const query = Object.entries(fields).map(([name, text]) => `${name}=${encodeURIComponent(text)}`);
  return `/play/${game.card.id}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}
