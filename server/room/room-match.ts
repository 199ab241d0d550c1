/** A room's match, with all that outlasts it: its recording, its fixture and its result. */

import type { SavedResult } from "../../shared/protocol/party-view.ts";
import type { Irregularity } from "../../shared/results/verdict.ts";
import { createBot } from "../../shared/sim/bots.ts";
import { boardFor } from "../../shared/sim/card.ts";
import type { BotLevel, Command, Game, Outcome } from "../../shared/sim/game.ts";
import { createWorld, type World } from "../../shared/sim/simulation.ts";
import { changesIn, type TuningValues } from "../../shared/sim/tuning.ts";
import { isTuned } from "../../shared/tuning/standard-tuning.ts";
import { freshSeed } from "../base/seeds.ts";
import type { Fixture } from "../games/contract.ts";
import { MatchRunner, type RunnerOptions } from "../match/match-runner.ts";
import { restoreWorld, type SavedWorld, saveWorld } from "../match/saved-world.ts";
import { botAt } from "../party/attendance.ts";
import type { MatchFate, Progress } from "../party/events.ts";
import { endOf } from "../party/match-flow.ts";
import type { Arranged, PartyMatch } from "../party/party.ts";
import { type Account, ROW_BYTES } from "../records/quotas.ts";
import type { MatchStart, Recording, Services } from "../records/services.ts";

/** What a `Party` does not hold of its match. */
export interface SavedMatch extends Pick<MatchStart, "seed" | "startedAt"> {
  world: SavedWorld;
}

export interface Resumed extends SavedMatch {
  /** What the store has of its recording; "ended" if the match got as far as its end. */
  log: Uint8Array | "ended" | null;
}

export interface MatchSurroundings extends Omit<RunnerOptions, "beforeStep"> {
  services: Services;
  fixture: Fixture | null;
  /** Of the addresses that its people play from. */
  account: Account;
}

const NOTHING_SAVED: SavedResult = { ratings: [], discounts: [], bests: [], listings: [] };

export class RoomMatch {
  readonly runner: MatchRunner;
  readonly fixture: Fixture | null;
  #services: Services;
  #account: Account;
  #checkedTuning: TuningValues | null = null;
  /** Whether any person has touched their controls. One that is resumed is taken to have been. */
  #wasPlayed: boolean;

  private constructor(
    match: PartyMatch,
    readonly start: MatchStart,
    world: World,
    readonly recording: Recording | null,
    { services, fixture, account, ...options }: MatchSurroundings,
  ) {
    this.fixture = fixture;
    this.#services = services;
    this.#account = account;
    this.#wasPlayed = world.tick > 0;
    const beforeStep = this.#beforeStep.bind(this);
    this.runner = new MatchRunner(start.game, start.setup, world, { ...options, beforeStep });
    match.seats.forEach((seat, index) => this.seatBot(index, botAt(seat)));
  }

  /** Also returns what keeps it from counting, if anything does from the start. */
  static open(
    game: Game,
    match: PartyMatch,
    tuning: TuningValues,
    surroundings: MatchSurroundings,
  ): { opened: RoomMatch; irregularities: Irregularity[] } {
    const { dailySeeds, recordings } = surroundings.services;
    const { id, kind, listed, seats, setup } = match;
    const irregularities: Irregularity[] = [];
    const startedAt = Date.now();
    const board = boardFor(game.card, setup.options);
    const dailySeed = board?.daily ? dailySeeds.seedOf(game.card.id, board.id, startedAt) : null;
    if (board?.daily && dailySeed === null) irregularities.push("standIn");
    const seed = dailySeed ?? freshSeed();

    const world = createWorld(game, setup, seed, tuning);
    // Resetting changed values before the first step would not undo what they did to this state.
    const isShapedByTuning = isTuned(game.card, tuning, kind === "cup") &&
      textOf(world) !== textOf(createWorld(game, setup, seed));
    if (isShapedByTuning) irregularities.push("tuned");

    const { account } = surroundings;
    const isSaved = account.mayBegin("results");
    if (!isSaved) irregularities.push("unsaved");

    const start = { id, game, kind, listed, seats, setup, seed, startedAt };
    const recording = isSaved ? recordings.begin(start, world, account) : null;
    return { opened: new RoomMatch(match, start, world, recording, surroundings), irregularities };
  }

  /** Null if it has ended since it was saved, or if today's rules cannot go on with it. */
  static reopen(
    game: Game,
    match: PartyMatch,
    { seed, startedAt, world: saved, log }: Resumed,
    surroundings: MatchSurroundings,
  ): { opened: RoomMatch; fate: MatchFate } | null {
    const restored = log !== "ended" &&
      restoreWorld(game, { seed, startedAt, setup: match.setup }, saved, log);
    if (!restored) return null;
    const { world, setup, sameRules, recorder } = restored;
    const { id, kind, listed, seats } = match;
    const start = { id, game, kind, listed, seats, setup, seed, startedAt };
    const { services, account } = surroundings;
    const recording = recorder && services.recordings.resume(start, recorder, account);
    return {
      opened: new RoomMatch(match, start, world, recording, surroundings),
      fate: { name: sameRules ? "intact" : "updated", setup },
    };
  }

  get progress(): Progress {
    const { runner } = this;
    const done = this.start.seats.map((_, seat) => runner.isDone(seat));
    const recorded = this.recording !== null && !this.#isUnplayed();
    return { tick: runner.world.tick, done, tuned: this.#isTuned(), recorded };
  }

  /** True once for each change of tuning that has been played under, and is not standard. */
  isNewlyTuned(): boolean {
    if (this.runner.playedTuning === this.#checkedTuning) return false;
    this.#checkedTuning = this.runner.playedTuning;
    return this.#isTuned();
  }

  seatBot(seat: number, level: BotLevel | null): void {
    const { game, match } = this.runner;
    match.bots[seat] = level && createBot(game, level, seat, match.setup, freshSeed());
  }

  hold(serverTick: number): void {
    this.runner.hold(serverTick);
    // A player who has closed the tab may take the fixture up in another at once.
    if (!this.runner.outcome) void this.fixture?.save(this.runner.world);
  }

  /** `outcome` is null for a match that was abandoned. */
  endRecording(outcome: Outcome | null): void {
    this.recording?.end(this.runner.world, outcome, { discard: this.#isUnplayed() });
  }

  /** Settles once the store has the result; with null if it never will, and has logged why. */
  async record(match: PartyMatch, outcome: Outcome): Promise<SavedResult | null> {
    // A restart leaves an arranged match without its fixture only if that had been settled.
    const savingFixture = this.fixture?.save(this.runner.world) ?? (match.home && "superseded");
    const saved = await this.#saveResult(match, outcome).catch(() => null);
    const fixture = await savingFixture;
    if (!saved || fixture === "failed") return null;
    return fixture === "superseded" ? { ...saved, superseded: true } : saved;
  }

  save(): SavedMatch {
    const { game, seed, startedAt } = this.start;
    const world = saveWorld(game, this.runner.world, this.recording?.bytes ?? null);
    return { seed, startedAt, world };
  }

  #saveResult(match: PartyMatch, outcome: Outcome): Promise<SavedResult> {
    if (match.irregularities.includes("unsaved")) return Promise.resolve(NOTHING_SAVED);
    this.#account.spend("results", ROW_BYTES * (1 + match.seats.length));
    return this.#services.results.record(this.start, endOf(match, outcome));
  }

  #beforeStep(world: World, samples: readonly number[], commands: readonly Command[]): void {
    this.recording?.beforeStep(world, samples, commands);
    if (this.#wasPlayed) return;
    const { bots } = this.runner.match;
    // What a bot last held stays in its seat for a step after a person takes the seat back.
    const hasMoved = (sample: number, seat: number) => sample !== 0 && sample !== world.held[seat];
    this.#wasPlayed = samples.some((sample, seat) => !bots[seat] && hasMoved(sample, seat)) ||
      commands.some(({ seat }) => !bots[seat]);
  }

  /** Nobody played in it, and it is not the proof of a score on a leaderboard. */
  #isUnplayed(): boolean {
    const { game, setup } = this.start;
    return !this.#wasPlayed && !(this.runner.outcome && boardFor(game.card, setup.options));
  }

  /** Whether the last step was taken under changed values. */
  #isTuned(): boolean {
    const { game, playedTuning } = this.runner;
    return playedTuning !== null &&
      isTuned(game.card, changesIn(game.tuning, playedTuning), this.start.kind === "cup");
  }
}

export function arrangedBy(fixture: Fixture | null): Arranged | null {
  return fixture && { side: fixture.side, sheet: fixture.sheet, home: fixture.home };
}

function textOf({ state, secret }: World): string {
  return JSON.stringify([state, secret]);
}
