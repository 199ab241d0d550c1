/** A yardstick server and its players, who press as often as those of a load test do. */

import { Client, type Room } from "@colyseus/sdk";
import { setTimeout as sleep } from "node:timers/promises";
import type { ServerFigures } from "../../shared/protocol/figures.ts";
import { button } from "../../shared/sim/input.ts";
import { TICK_MS } from "../../shared/sim/time.ts";
import { costBetween, fetchFigures, type ServerCost } from "../cost.ts";
import { Effort, judgeEffort } from "../effort.ts";
import { Hand } from "../hand.ts";
import { startOwnServer } from "../own-server.ts";
import type { Rig, Step } from "../ramp.ts";
import { countBytes, Totals } from "../totals.ts";

export interface YardstickStep extends Step {
  inputsPerClientSecond: number;
  downBytesPerClientSecond: number;
  hitsPerRoomMinute: number;
  server: ServerCost;
}

export interface YardstickPlan {
  warmUpSeconds: number;
  seconds: number;
  /** Whether players send their input on every tick, as the Colyseus tutorial has it. */
  everyTick: boolean;
}

/** Runs `work` on a fresh yardstick server, and ends the server however it goes. */
export async function withYardstick<T>(
  plan: YardstickPlan,
  work: (rig: Rig<YardstickStep>) => Promise<T>,
  starting = startOwnServer("yardstick-main.js"),
): Promise<T> {
  const server = await starting;
  const figures = () => fetchFigures<ServerFigures & { hits: number }>(server);
  const totals = new Totals();
  const effort = new Effort();
  const players: { room: Room; hand: Hand; sent: number }[] = [];

  function play(): void {
    const nowMs = performance.now();
    effort.beat();
    for (const player of players) {
      const sample = player.hand.sample(nowMs);
      if (sample === player.sent && !plan.everyTick) continue;
      player.sent = sample;
      player.room.send("input", { pressed: sample === 1 });
      totals.inputs++;
    }
  }

  async function growTo(rooms: number): Promise<void> {
    while (players.length < 2 * rooms) {
      const room = await new Client(server.origin).joinOrCreate("hockey");
      room.reconnection.enabled = false;
      countBytes(room, totals);
      players.push({ room, hand: new Hand({ pressed: button() }, players.length), sent: 0 });
    }
  }

  async function measure(empty: ServerFigures): Promise<YardstickStep> {
    await sleep(1000 * plan.warmUpSeconds);
    const before = await figures();
    totals.restart();
    effort.take();
    await sleep(1000 * plan.seconds);
    const rates = totals.rates(players.length);
    const generator = judgeEffort([effort.take()]);
    const after = await figures();
    const rooms = players.length / 2;
    const roomSeconds = rooms * (after.uptimeMs - before.uptimeMs) / 1000;
    const cost = costBetween(empty, before, after, rooms);
    return {
      ...rates,
      rooms,
      generator,
      tickLateMs: cost.tickLateMs,
      hitsPerRoomMinute: 60 * (after.hits - before.hits) / roomSeconds,
      server: cost,
    };
  }

  const playing = setInterval(play, TICK_MS);
  try {
    const empty = await figures();
    return await work({ growTo, measure: () => measure(empty) });
  } finally {
    clearInterval(playing);
    for (const { room } of players) room.connection.close();
    await server.stop();
  }
}
