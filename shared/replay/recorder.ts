import type { Command, Game } from "../sim/game.ts";
import type { World } from "../sim/simulation.ts";
import type { TuningValues } from "../sim/tuning.ts";
import { ByteWriter } from "./bytes.ts";
import { columnsOf, fillRow } from "./columns.ts";
import {
  COMMAND,
  INPUT,
  KEYFRAME,
  KEYFRAME_TICKS,
  type Legend,
  MAX_LOG_BYTES,
  MAX_TICKS,
  TUNING,
} from "./format.ts";
import type { Log } from "./log.ts";

/** More than any one tick adds to a log, so that a full one stays within the limit. */
const HEADROOM_BYTES = 64 * 1024;

function legendOf(game: Game, world: World): Legend {
  return {
    columns: columnsOf(game, world),
    input: Object.entries(game.card.input).map(([name, { kind, size }]) => [name, kind, size]),
    tuning: world.tuning,
  };
}

function fieldsIn({ columns, input, tuning }: Legend): string {
  return JSON.stringify([columns, input, Object.keys(tuning)]);
}

/**
 * Writes a match's log. It only ever appends, and what it has written is a whole log after every
 * call, so it can be saved piece by piece.
 */
export class Recorder {
  readonly log = new ByteWriter();
  /** Whether the match outlasted the longest or largest recording. */
  full = false;
  #isReal: boolean[];
  #row: Float64Array;
  #lastRow: Float64Array;
  #tuning: TuningValues;
  #entryTick = 0;
  #keyframeTick = 0;

  /** `world` is at the match's first tick. */
  constructor(private readonly game: Game, world: World) {
    const legend = legendOf(game, world);
    const { columns } = legend;
    this.log.json(legend);
    this.#isReal = columns.map(([, kind]) => kind === "real");
    this.#row = new Float64Array(columns.length);
    this.#lastRow = new Float64Array(columns.length);
    this.#tuning = world.tuning;
    this.#keyframe(world);
  }

  /**
   * Carries on with `bytes`, which read as `log`, from `world`: the match at some tick since the
   * last entry. Null if the game no longer has the fields that the log names.
   */
  static resume(game: Game, world: World, bytes: Uint8Array, log: Log): Recorder | null {
    if (fieldsIn(log.legend) !== fieldsIn(legendOf(game, world))) return null;
    const { tick, row, tuning, changes } = log.keyframes.at(-1)!;
    const recorder = new Recorder(game, world);
    recorder.log.replace(bytes);
    recorder.#lastRow.set(row);
    recorder.#keyframeTick = tick;
    recorder.#entryTick = changes.at(-1)?.tick ?? tick;
    // A change of tuning reaches the log only with the step that it first acts on.
    const retunings = changes.map((change) => change.kind === "tuning" && change.values);
    const logged = Object.assign({ ...tuning }, ...retunings);
    if (JSON.stringify(logged) !== JSON.stringify(world.tuning)) recorder.#tuning = logged;
    return recorder;
  }

  /** This runs for every room on every tick, and on most it only compares. */
  beforeStep(world: World, samples: readonly number[], commands: readonly Command[]): void {
    if (this.full) return;
    if (world.tick === this.#keyframeTick + KEYFRAME_TICKS) this.#keyframe(world);
    if (world.tuning !== this.#tuning) this.#retune(world);
    for (let seat = 0; seat < samples.length; seat++) {
      if (samples[seat] === world.held[seat]) continue;
      this.#begin(world, INPUT + seat);
      this.log.unsigned(samples[seat]);
    }
    for (let i = 0; i < commands.length; i++) {
      const { seat, name, args } = commands[i];
      this.#begin(world, COMMAND);
      this.log.json({ seat, name, args });
    }
    if (world.tick >= MAX_TICKS || this.log.length > MAX_LOG_BYTES - HEADROOM_BYTES) {
      this.full = true;
    }
  }

  /** Adds the last state, and returns the whole log. */
  finish(world: World): Uint8Array<ArrayBuffer> {
    if (!this.full && world.tick > this.#keyframeTick) this.#keyframe(world);
    return this.log.slice();
  }

  /** An entry's kind and its distance from the last one share a number, most often one byte. */
  #begin({ tick, held }: World, kind: number): void {
    this.log.unsigned((tick - this.#entryTick) * (INPUT + held.length) + kind);
    this.#entryTick = tick;
  }

  #keyframe(world: World): void {
    const { log } = this;
    const row = this.#row;
    const last = this.#lastRow;
    fillRow(this.game, world, row);
    this.#begin(world, KEYFRAME);
    const changed = log.bits(row.length);
    for (let column = 0; column < row.length; column++) {
      if (row[column] === last[column]) continue;
      log.setBit(changed, column);
      if (this.#isReal[column]) log.float(row[column]);
      else log.signed(row[column] - last[column]);
      last[column] = row[column];
    }
    this.#keyframeTick = world.tick;
  }

  #retune(world: World): void {
    const changes = Object.entries(world.tuning).filter(([name, to]) => to !== this.#tuning[name]);
    this.#begin(world, TUNING);
    this.log.json(Object.fromEntries(changes));
    this.#tuning = world.tuning;
  }
}
