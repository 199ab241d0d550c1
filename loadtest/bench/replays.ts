/** What a replay costs: bytes in the store, time to seek, and CPU to record. */

import { Buffer } from "node:buffer";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { GAMES } from "../../games/rules.ts";
import { openStore } from "../../server/cli/open-store.ts";
import { newToken } from "../../server/records/players/secrets.ts";
import {
  createRecordings,
  type RecordingService,
  SAVE_EVERY_MS,
} from "../../server/records/replays/recordings.ts";
import type { MatchStart, Recording } from "../../server/records/services.ts";
import type { Store } from "../../server/records/store.ts";
import { characterFrom } from "../../shared/art/character.ts";
import { readReplay } from "../../shared/replay/file.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { Script } from "../../shared/replay/script.ts";
import type { Command, Game, Setup } from "../../shared/sim/game.ts";
import { median, roundTo } from "../../shared/sim/maths.ts";
import { createRandom, nextShare } from "../../shared/sim/random.ts";
import { createBotMatch } from "../../shared/sim/simulate.ts";
import { cloneWorld, type World } from "../../shared/sim/simulation.ts";
import { TICK, TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";

export interface ReplayFigures {
  game: string;
  /** Of play: three minutes, unless the match ends sooner. */
  seconds: number;
  inputsPerSeatSecond: number;
  /** The compressed log, and the match's details. */
  storedBytes: number;
  fileBytes: number;
  /** Reading the file and marking its highlights. */
  openMs: number;
  seekMs: { p50: number; max: number };
  /** CPU of every thread, with the embedded store. It includes the loop that feeds the recorders. */
  recordingMicrosPerRoomSecond: number;
}

interface Step {
  world: World;
  samples: number[];
  commands: readonly Command[];
}

/** A match that was played beforehand, so that recording it again times the recording alone. */
interface Played {
  game: Game;
  setup: Setup;
  seed: number;
  steps: Step[];
  last: World;
}

const MATCH_TICKS = ticksIn(180);
const SEEKS = 500;
const ROOMS = 200;
/** In matches a room. Until the store's code has run a few hundred times, it is being compiled. */
const WARM_UP = 2;
const TIMED = 2;

/** Random players change their input four times a second, as people in the load test do. */
function play(game: Game, seed: number): Played {
  const steps: Step[] = [];
  // Air hockey would otherwise be won before the three minutes are up.
  const tuning = { goalsToWin: 21 };
  const match = createBotMatch(game, { bots: ["random", "random"], tuning }, seed, {
    beforeStep: (world, samples, commands) =>
      steps.push({ world: cloneWorld(game, world), samples: [...samples], commands }),
  });
  while (steps.length < MATCH_TICKS && !match.outcome()) match.step();
  return { game, setup: match.setup, seed, steps, last: match.world };
}

function startOf({ game, setup, seed }: Played): MatchStart {
  const seats = setup.sides.map((_, seat) => ({
    name: "Somebody",
    character: characterFrom(seat),
    bot: null,
    playerId: newToken(),
    network: null,
  }));
  const startedAt = Date.now();
  return { id: newToken(), game, setup, seed, seats, kind: "quick", listed: true, startedAt };
}

async function storedFile(
  store: Store,
  service: RecordingService,
  played: Played,
): Promise<string> {
  const start = startOf(played);
  const recording = service.begin(start, played.steps[0].world)!;
  for (const step of played.steps) recording.beforeStep(step.world, step.samples, step.commands);
  recording.end(played.last, null);
  await store.flush();
  const replay = await store.read("replay", { id: start.id, silentSince: 0 });
  if (replay.status !== "ready") throw new Error(`The replay is ${replay.status}.`);
  return replay.text;
}

/** Rooms start one after another, and each plays match after match. */
async function recordingCost(
  store: Store,
  service: RecordingService,
  played: Played,
): Promise<number> {
  const { steps, last } = played;
  const recordings: Recording[] = [];
  const starts = Array.from({ length: (WARM_UP + TIMED) * ROOMS }, () => startOf(played));
  let before = process.cpuUsage();
  for (let tick = 0; tick < (WARM_UP + TIMED) * steps.length; tick++) {
    if (tick === WARM_UP * steps.length) before = process.cpuUsage();
    for (let room = 0; room < ROOMS; room++) {
      const age = tick - Math.floor(room * steps.length / ROOMS);
      if (age < 0) break;
      const { world, samples, commands } = steps[age % steps.length];
      if (world.tick === 0) {
        recordings[room]?.end(last, null);
        recordings[room] = service.begin(starts.pop()!, world)!;
      }
      recordings[room].beforeStep(world, samples, commands);
    }
    if (tick % ticksIn(SAVE_EVERY_MS / 1000) === 0) service.save();
    if (tick % TICKS_PER_SECOND === 0) await store.flush();
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / (ROOMS * TIMED * steps.length * TICK);
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const rounded = (value: number) => roundTo(value, 2);

export async function benchReplays(gameId = "air-hockey"): Promise<ReplayFigures> {
  const game = GAMES.find(({ card }) => card.id === gameId)!;
  const played = play(game, 1);
  const dataDir = mkdtempSync(join(tmpdir(), "fieldhouse-bench-"));
  const store = await openStore({ dataDir });
  const service = createRecordings(store);
  try {
    const file = await storedFile(store, service, played);
    const opening = performance.now();
    const replay = await readReplay(file);
    const playback = new Playback(new Script(game, replay));
    playback.highlights();
    const openMs = performance.now() - opening;

    const random = createRandom(1);
    const { ticks } = playback.script;
    const seeks = Array.from(
      { length: SEEKS },
      () => timed(() => playback.at(nextShare(random) * ticks)),
    );
    const inputs = replay.keyframes.flatMap(({ changes }) => changes).length;
    const { log } = JSON.parse(file);
    return {
      game: gameId,
      seconds: rounded(ticks * TICK),
      inputsPerSeatSecond: rounded(inputs / replay.seats.length / (ticks * TICK)),
      storedBytes: file.length - log.length + Buffer.byteLength(log, "base64"),
      fileBytes: file.length,
      openMs: rounded(openMs),
      seekMs: { p50: rounded(median(seeks)), max: rounded(Math.max(...seeks)) },
      recordingMicrosPerRoomSecond: rounded(await recordingCost(store, service, played)),
    };
  } finally {
    service.close();
    await store.close();
    rmSync(dataDir, { recursive: true });
  }
}
