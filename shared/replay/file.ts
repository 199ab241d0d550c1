/** Reads a replay file: JSON that describes the match, around its log in gzip and base64. */

import * as z from "zod/mini";
import { CHARACTER_PARTS } from "../art/character.ts";
import { MAX_SEATS, MAX_SIDES } from "../art/sides.ts";
import { IRREGULARITIES, type Irregularity, MATCH_KINDS } from "../results/verdict.ts";
import { BOT_LEVELS } from "../sim/game.ts";
import { damaged, oversized, ReplayFault, shaped } from "./fault.ts";
import {
  type Details,
  FORMAT,
  FORMAT_VERSION,
  MAX_FILE_BYTES,
  MAX_LOG_BYTES,
  MEGABYTE,
} from "./format.ts";
import { parseBounded } from "./json.ts";
import { type Log, readLog } from "./log.ts";

export type Replay = Details & Log;

const MAX_NAME_LENGTH = 200;
/** The latest time that a `Date` can hold. */
const MAX_EPOCH_MS = 8.64e15;
/** Deflate expands a thousandfold at most, so a slice this long cannot outgrow a log by much. */
const SLICE_BYTES = 4096;

const upTo = (max: number) => z.int().check(z.gte(0), z.lte(max));
const word = z.string().check(z.regex(/^[\w.-]{1,64}$/));
/** A later version's hat is shown as the first one. */
const look = (choices: readonly unknown[]) => z.catch(upTo(choices.length - 1), 0);
const { body, colour, hat, stick } = CHARACTER_PARTS;

/** A later version's reason for not counting a match is passed over. */
const knownIrregularities = z.transform((names: string[]) =>
  [...new Set(names)].filter((name): name is Irregularity => Object.hasOwn(IRREGULARITIES, name))
);

const versionSchema = z.object({ version: z.int().check(z.gte(1)) });
const contentSchema = z.object({
  game: word,
  rules: word,
  startedAt: upTo(MAX_EPOCH_MS),
  seed: z.int(),
  setup: z.object({
    sides: z.array(upTo(MAX_SIDES - 1)).check(z.minLength(1), z.maxLength(MAX_SEATS)),
    options: z.record(word, word),
    sheet: z.optional(z.unknown()),
  }),
  seats: z.array(z.object({
    name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
    character: z.object({
      body: look(body),
      colour: look(colour),
      hat: look(hat),
      stick: look(stick),
    }),
    bot: z.nullable(z.enum(BOT_LEVELS)),
  })),
  outcome: z.nullable(z.object({
    ranks: z.array(upTo(MAX_SIDES - 1)).check(z.maxLength(MAX_SIDES)),
    scores: z.array(z.nullable(z.number())).check(z.maxLength(MAX_SIDES)),
    unit: z.enum(["points", "ms"]),
  })),
  circumstances: z.optional(z.object({
    kind: z.catch(z.enum(MATCH_KINDS), "private"),
    leavers: z.array(upTo(MAX_SEATS - 1)).check(z.maxLength(MAX_SEATS)),
    irregularities: z.pipe(z.array(word), knownIrregularities),
  })),
  log: z.string(),
});

/** Refuses a file by its size alone, so that it need not be read. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw oversized(`the limit is ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

async function unpackLog(base64: string): Promise<Uint8Array> {
  const packed = atob(base64);
  let position = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      const slice = packed.slice(position, position += SLICE_BYTES);
      if (slice === "") controller.close();
      else controller.enqueue(Uint8Array.from(slice, (byte) => byte.charCodeAt(0)));
    },
  });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_LOG_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  const unpacked = slices.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  try {
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch (error) {
    // A browser reports every failure of a body alike, so the size tells them apart.
    if (size <= MAX_LOG_BYTES) throw error;
    throw oversized(`it unpacks to more than ${MAX_LOG_BYTES / MEGABYTE} MB`);
  }
}

/** Reads a replay file's text. Whatever is wrong with it is a `ReplayFault`. */
export async function readReplay(text: string): Promise<Replay> {
  checkFileSize(text.length);
  const json = text.trim();
  const foreign = new ReplayFault("foreign", "This file is not a Fieldhouse replay.");
  if (json === "") throw new ReplayFault("cut-off", "This file is empty.");
  if (!json.startsWith("{") || !json.includes(`"${FORMAT}"`)) throw foreign;

  const file = parseBounded(json, "text");
  if ((file as { format?: unknown }).format !== FORMAT) throw foreign;
  if (shaped(versionSchema, file, "details").version > FORMAT_VERSION) {
    throw new ReplayFault("newer", "This replay needs a newer version of Fieldhouse.");
  }

  const { log, ...details } = shaped(contentSchema, file, "details");
  if (details.seats.length !== details.setup.sides.length) {
    throw damaged("its players and its seats differ in number");
  }
  const bytes = await unpackLog(log).catch((error) => {
    throw error instanceof ReplayFault ? error : damaged("its log cannot be unpacked");
  });
  return { ...details, ...readLog(bytes, details.seats.length) };
}
