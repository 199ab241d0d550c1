/** Players for the yardstick, who press as often as those of `loadtest/run.ts` do. */

import { Client, type Room } from "@colyseus/sdk";
import { setTimeout as sleep } from "node:timers/promises";
import type { ServerFigures } from "../../shared/protocol/figures.ts";
import { button } from "../../shared/sim/input.ts";
import { TICK_MS } from "../../shared/sim/time.ts";
import { costBetween, fetchFigures, type ServerCost } from "../cost.ts";
import { Hand } from "../hand.ts";
import { startOwnServer } from "../own-server.ts";
import { countBytes, Totals } from "../totals.ts";

export interface YardstickReport {
  inputsPerClientSecond: number;
  downBytesPerClientSecond: number;
  hitsPerRoomMinute: number;
  server: ServerCost;
}

export interface YardstickPlan {
  rooms: number;
  warmUpSeconds: number;
  seconds: number;
  /** Whether players send their input on every tick, as the Colyseus tutorial has it. */
  everyTick: boolean;
}

export async function loadYardstick(plan: YardstickPlan): Promise<YardstickReport> {
  const server = await startOwnServer("yardstick-main.js");
  const figures = () => fetchFigures<ServerFigures & { hits: number }>(server);
  const totals = new Totals();
  const players: { room: Room; hand: Hand; sent: number }[] = [];
  const playing = setInterval(() => {
    for (const player of players) {
      const sample = player.hand.sample(performance.now());
      if (sample === player.sent && !plan.everyTick) continue;
      player.sent = sample;
      player.room.send("input", { pressed: sample === 1 });
      totals.inputs++;
    }
  }, TICK_MS);

  try {
    const empty = await figures();
    while (players.length < 2 * plan.rooms) {
      const room = await new Client(server.origin).joinOrCreate("hockey");
      room.reconnection.enabled = false;
      countBytes(room, totals);
      players.push({ room, hand: new Hand({ pressed: button() }, players.length), sent: 0 });
    }
    await sleep(1000 * plan.warmUpSeconds);
    const before = await figures();
    totals.restart();
    await sleep(1000 * plan.seconds);
    const rates = totals.rates(players.length);
    const after = await figures();
    const roomMinutes = plan.rooms * (after.uptimeMs - before.uptimeMs) / 60_000;
    return {
      ...rates,
      hitsPerRoomMinute: (after.hits - before.hits) / roomMinutes,
      server: costBetween(empty, before, after, plan.rooms),
    };
  } finally {
    clearInterval(playing);
    for (const { room } of players) room.connection.close();
    await server.stop();
  }
}
