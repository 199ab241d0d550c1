/** How many air hockey rooms run on time, on our server and on the yardstick. */

import { airHockey } from "../../games/air-hockey/rules/game.ts";
import { median } from "../../shared/sim/maths.ts";
import { type Limit, ramp } from "../ramp.ts";
import { findCapacity } from "../run.ts";
import { withYardstick } from "../yardstick/load.ts";
import { byTurns, ratios } from "./pairs.ts";
import { PLAIN } from "./room-cost.ts";

const RAMP = { lateMs: 8, warmUpSeconds: 4, seconds: 6 };
/** Six ramps from nothing take a quarter of an hour. On a machine that holds fewer, lower these. */
const FIRST_ROOMS = { ours: 650, yardstick: 325 };
const MAX_ROOMS = 5000;

interface Held {
  rooms: number;
  limit: Limit;
  coresUsed: number;
}

async function ours(): Promise<Held> {
  const plan = { ...PLAIN, ...RAMP, games: [airHockey], rooms: MAX_ROOMS };
  const { capacity, server } = await findCapacity({ ...plan, firstRooms: FIRST_ROOMS.ours });
  return { ...capacity!, coresUsed: server!.coresUsed };
}

function yardstick(): Promise<Held> {
  return withYardstick({ ...RAMP, everyTick: false }, async (rig) => {
    const plan = { ...RAMP, firstRooms: FIRST_ROOMS.yardstick, maxRooms: MAX_ROOMS };
    const { held, limit } = await ramp(rig, plan);
    return { rooms: held?.rooms ?? 0, limit, coresUsed: held?.server.coresUsed ?? 0 };
  });
}

export async function benchCapacity(): Promise<object[]> {
  const results = await byTurns([ours, yardstick]);
  const rooms = (ramps: Held[]) => ramps.map((held) => held.rooms);
  return results.map((ramps, index) => ({
    server: ["Fieldhouse", "yardstick"][index],
    rooms: median(rooms(ramps)),
    "times the yardstick's": ratios(rooms(ramps), rooms(results[1])),
    "cores used": median(ramps.map((held) => held.coresUsed)),
    "ended by": ramps.map((held) => held.limit).join(" "),
  }));
}
