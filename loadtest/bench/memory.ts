/**
 * The memory that one more air hockey room takes, on our server and on the yardstick. The first
 * rooms also pay for compiled code and the collector's nursery, so they are left out.
 */

import { setTimeout as sleep } from "node:timers/promises";
import { airHockey } from "../../games/air-hockey/rules/game.ts";
import { median } from "../../shared/sim/maths.ts";
import { fetchFigures, type Target } from "../cost.ts";
import { Crowd } from "../crowd.ts";
import { startCollectingServer } from "../own-server.ts";
import { withYardstick } from "../yardstick/load.ts";
import { byTurns, ratios } from "./pairs.ts";
import { PLAIN } from "./room-cost.ts";

const ROOMS = { few: 100, many: 500 };
const PLAY_SECONDS = 10;

/** In KB a room. */
interface Growth {
  heap: number;
  resident: number;
}

async function growth(
  server: Target,
  load: { growTo(rooms: number): Promise<void> },
): Promise<Growth> {
  async function figuresAt(rooms: number) {
    await load.growTo(rooms);
    await sleep(1000 * PLAY_SECONDS);
    const figures = await fetchFigures(server);
    if (figures.rooms !== rooms) throw new Error(`Only ${figures.rooms} of ${rooms} rooms ran.`);
    return figures;
  }
  const few = await figuresAt(ROOMS.few);
  const many = await figuresAt(ROOMS.many);
  const each = (bytes: number) => bytes / 1000 / (ROOMS.many - ROOMS.few);
  return {
    heap: each(many.heapBytes - few.heapBytes),
    resident: each(many.rssBytes - few.rssBytes),
  };
}

async function ours(): Promise<Growth> {
  const server = await startCollectingServer("main.js");
  const crowd = new Crowd(server, { ...PLAIN, games: [airHockey], forgetful: false });
  try {
    return await growth(server, crowd);
  } finally {
    await crowd.leave();
    await server.stop();
  }
}

function yardstick(): Promise<Growth> {
  const starting = startCollectingServer("yardstick-main.js");
  const plan = { warmUpSeconds: 0, seconds: PLAY_SECONDS, everyTick: false };
  return withYardstick(plan, async (rig) => growth(await starting, rig), starting);
}

export async function benchMemory(): Promise<object[]> {
  const [our, stock] = await byTurns([ours, yardstick]);
  return (["heap", "resident"] as const).map((kind) => {
    const sizes = (rounds: Growth[]) => rounds.map((round) => round[kind]);
    return {
      memory: kind,
      "ours, KB/room": median(sizes(our)),
      "the yardstick's": median(sizes(stock)),
      "ours, as a share": ratios(sizes(our), sizes(stock)),
    };
  });
}
