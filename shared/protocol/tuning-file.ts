/** A game's tuning as people pass it round: a JSON file, or a link. */

import { z } from "zod";
import type { Game } from "../sim/game.ts";
import { changesIn, findTuningFault, type TuningValues } from "../sim/tuning.ts";

export const MAX_TUNING_FILE_BYTES = 32 * 1024;
export const TUNING_FILE_TOO_BIG = "That is too big for a tuning file: the limit is 32 KB.";

const FORMAT = "fieldhouse-tuning";
const VERSION = 1;

export type TunableGame = Pick<Game, "tuning"> & { card: { id: string; title: string } };
export type TuningReading = { changes: TuningValues } | { fault: string };

const header = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
const body = z.object({
  game: z.string(),
  // Not `z.record`, which would drop a value named `__proto__` instead of leaving it to be refused.
  values: z.custom<object>((value) => value instanceof Object && !Array.isArray(value)),
});

/** Only the changes are saved, so a file keeps working when a game gains or loses other values. */
export function writeTuningFile(game: TunableGame, changes: TuningValues): string {
  const file = { format: FORMAT, version: VERSION, game: game.card.id, values: changes };
  return JSON.stringify(file, null, 2) + "\n";
}

const folded = (name: string) => name.trim().toLowerCase();

function readValues(game: TunableGame, values: object): TuningReading {
  const names = Object.keys(game.tuning);
  const entries = Object.entries(values).map(([typed, value]) =>
    [names.find((name) => folded(name) === folded(typed)) ?? typed, value] as const
  );
  const repeated = entries.find(([name], i) => entries.findIndex(([seen]) => seen === name) < i);
  if (repeated) return { fault: `"${repeated[0]}" is given twice.` };
  const changes = Object.fromEntries(entries);
  const fault = findTuningFault(game.tuning, changes);
  return fault ? { fault } : { changes: changesIn(game.tuning, changes) };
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
  const version = header.safeParse(json).data?.version;
  if (!version) return { fault: `That is not a tuning file: it needs a "format" and a "version".` };
  if (version > VERSION) return { fault: "That tuning file is from a newer Fieldhouse." };
  const file = body.safeParse(json).data;
  if (!file) return { fault: `That tuning file needs a "game" and its "values".` };
  if (folded(file.game) !== game.card.id) {
    return { fault: `That tuning file is for "${file.game}", not for ${game.card.title}.` };
  }
  return readValues(game, file.values);
}

/** The address, from the site's root, of a match against bots with these changes. */
export function tuningPath(game: TunableGame, changes: TuningValues): string {
  const path = `/play/${game.card.id}`;
  if (Object.keys(changes).length === 0) return path;
  return `${path}?tuning=${encodeURIComponent(JSON.stringify(changes))}`;
}
