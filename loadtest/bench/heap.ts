/** The server's heap, after garbage collection, while rooms of every game come and go. */

import { setTimeout as sleep } from "node:timers/promises";
import { callApi } from "../../client/net/api.ts";
import { GAMES } from "../../games/rules.ts";
import { MAX_REMEMBERED } from "../../server/records/players/players.ts";
import { median } from "../../shared/sim/maths.ts";
import { fetchFigures, type Target } from "../cost.ts";
import { Crowd, type CrowdPlan } from "../crowd.ts";
import { startCollectingServer } from "../own-server.ts";
import { sumTallies, tallyOf } from "../tally.ts";
import { stranger } from "../visitor.ts";

const ROWS = 10;
const ROW_MINUTES = 2;
/** Which rooms are open at one moment moves the heap by more than a slow leak does. */
const SAMPLES_PER_ROW = 12;

const CALLERS = 8;

const STORED = { games: GAMES, phones: false, spectators: 0, forgetful: false };
const BRIEF = { roomSeconds: 10, dropSeconds: 20 };
/** Five rooms of each. The last kind stay long enough to finish matches, and to play again. */
const KINDS: CrowdPlan[] = [
  { ...STORED, churn: BRIEF },
  { ...STORED, churn: BRIEF, phones: true, spectators: 1 },
  { ...STORED, churn: { roomSeconds: 180, dropSeconds: 120 }, bots: "hard" },
];

/**
 * The server remembers its latest players, up to a limit, and its maps double once more as the
 * oldest make way. Either growth would pass for a leak.
 */
async function fillPlayerMemory(server: Target): Promise<void> {
  await Promise.all(Array.from({ length: CALLERS }, async () => {
    for (let i = 0; i < 2 * MAX_REMEMBERED / CALLERS; i++) {
      await callApi(stranger(server), "GET", "me");
    }
  }));
}

export async function benchHeap(): Promise<object[]> {
  const server = await startCollectingServer("main.js");
  const crowds = KINDS.map((plan) => new Crowd(server, plan));
  const rows = [];
  try {
    await fillPlayerMemory(server);
    for (const crowd of crowds) await crowd.growTo(GAMES.length);
    for (let row = 1; row <= ROWS; row++) {
      const samples = [];
      while (samples.length < SAMPLES_PER_ROW) {
        await sleep(60_000 * ROW_MINUTES / SAMPLES_PER_ROW);
        samples.push(await fetchFigures(server));
      }
      const { turnover, errors } = sumTallies(crowds.map(tallyOf));
      const megabytes = (bytes: number[]) => median(bytes) / 1e6;
      rows.push({
        minute: row * ROW_MINUTES,
        "heap MB": megabytes(samples.map((figures) => figures.heapBytes)),
        "resident MB": megabytes(samples.map((figures) => figures.rssBytes)),
        "rooms open": samples.at(-1)!.rooms,
        "rooms ended": turnover.roomsReplaced,
        reconnections: turnover.reconnections,
        "matches finished": turnover.matchesFinished,
        errors: Object.entries(errors).map(([text, count]) => `${count} × ${text}`).join(" "),
      });
    }
    return rows;
  } finally {
    await Promise.all(crowds.map((crowd) => crowd.leave()));
    await server.stop();
  }
}
