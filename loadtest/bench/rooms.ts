/** What our rooms cost, against the yardstick's. */

import { airHockey } from "../../games/air-hockey/rules/game.ts";
import type { State } from "../../games/air-hockey/rules/state.ts";
import { GAMES } from "../../games/rules.ts";
import { Down } from "../../shared/protocol/messages.ts";
import { median } from "../../shared/sim/maths.ts";
import { TICK } from "../../shared/sim/time.ts";
import type { Crowd } from "../crowd.ts";
import { seatsIn } from "../group.ts";
import { byTurns, ratios } from "./pairs.ts";
import { ourCost, type RoomCost, yardstickCost } from "./room-cost.ts";

const ROOMS = 200;
/** In every load of the `games` section. */
const PEOPLE = 2 * ROOMS;

/** Counts mallet hits in the states that the crowd's simulating clients are sent. */
function countHits(crowd: Crowd, tally: { hits: number; ticks: number }): void {
  for (const { client } of crowd.visitors) {
    let last = client.predictor?.timeline.latestSnapshot;
    client.listeners.add((...[type]) => {
      const world = client.predictor?.timeline.latestSnapshot;
      if (type !== Down.state || !world) return;
      if (last && world.tick > last.tick) {
        tally.hits += (world.state as State).touches - (last.state as State).touches;
        tally.ticks += world.tick - last.tick;
      }
      last = world;
    });
  }
}

async function airHockeyCost(): Promise<RoomCost> {
  const tally = { hits: 0, ticks: 0 };
  const cost = await ourCost({ games: [airHockey], rooms: ROOMS }, {
    measuring: (crowd) => countHits(crowd, tally),
  });
  return { ...cost, hitsPerMinute: tally.hits / (tally.ticks * TICK / 60) };
}

const cpu = (costs: RoomCost[]) => costs.map((cost) => cost.cpuMicros);
const memory = (costs: RoomCost[]) => costs.map((cost) => cost.kilobytes);
const cpuEach = (costs: RoomCost[]) => costs.map((cost) => cost.cpuMicros / cost.people);

function traffic(costs: RoomCost[]): object {
  return {
    "down B/s": median(costs.map((cost) => cost.downBytesPerSecond)),
    "inputs/s": median(costs.map((cost) => cost.inputsPerSecond)),
  };
}

export async function benchRooms(): Promise<object[]> {
  const names = ["Fieldhouse", "yardstick, input on change", "yardstick, input on every tick"];
  const results = await byTurns([
    airHockeyCost,
    () => yardstickCost(ROOMS, false),
    () => yardstickCost(ROOMS, true),
  ]);
  const [ours] = results;
  return results.map((costs, index) => ({
    server: names[index],
    "CPU µs/room-s": median(cpu(costs)),
    "times ours": ratios(cpu(costs), cpu(ours)),
    "KB/room": median(memory(costs)),
    "ours, as a share": ratios(memory(ours), memory(costs)),
    ...traffic(costs),
    "hits/min": median(costs.map((cost) => cost.hitsPerMinute!)),
  }));
}

export async function benchGames(): Promise<object[]> {
  const others = GAMES.filter((game) => game !== airHockey);
  const names = ["yardstick", "air-hockey, hard bot", ...others.map((game) => game.card.id)];
  const results = await byTurns([
    () => yardstickCost(ROOMS, true),
    () => ourCost({ games: [airHockey], rooms: PEOPLE, bots: "hard" }),
    ...others.map((game) => () => ourCost({ games: [game], rooms: PEOPLE / seatsIn(game) })),
  ]);
  const [stock] = results;
  return results.map((costs, index) => ({
    game: names[index],
    "people a room": costs[0].people,
    "CPU µs/person-s": median(cpuEach(costs)),
    "share of the yardstick's": ratios(cpuEach(costs), cpuEach(stock)),
    "KB/room": median(memory(costs)),
    ...traffic(costs),
  }));
}

export async function benchScale(): Promise<object[]> {
  const sizes = [100, 1000];
  const results = await byTurns(sizes.map((rooms) => () => ourCost({ games: [airHockey], rooms })));
  return results.map((costs, index) => ({
    rooms: sizes[index],
    "CPU µs/room-s": median(cpu(costs)),
    "share of the first": ratios(cpu(costs), cpu(results[0])),
    "KB/room": median(memory(costs)),
  }));
}
