/** How far the puck is corrected, in play between two normal bots on the far side of a slow link. */

import { setTimeout as sleep } from "node:timers/promises";
import { createRoom } from "../../client/net/new-room.ts";
import { airHockey } from "../../games/air-hockey/rules/game.ts";
import type { Puck, State } from "../../games/air-hockey/rules/state.ts";
import { createBot } from "../../shared/sim/bots.ts";
import { median, percentile } from "../../shared/sim/maths.ts";
import { TICK, TICK_MS } from "../../shared/sim/time.ts";
import { BotSeat } from "../bot-seat.ts";
import type { Target } from "../cost.ts";
import { startDelayProxy } from "../delay-proxy.ts";
import { startOwnServer } from "../own-server.ts";
import { Totals } from "../totals.ts";
import { stranger, Visitor } from "../visitor.ts";

const ROUND_TRIPS_MS = [50, 150, 250];
const JITTER_SHARE = 0.2;
const ROOMS = 6;
const SECONDS = 40;
/** A smaller correction cannot be seen. */
const VISIBLE_METRES = 0.001;

/** Plays one seat, and gives each frame's correction in metres: 0 where the last frame was right. */
async function play(target: Target, code: string, seed: number): Promise<number[]> {
  const visitor = new Visitor(target, code, { role: "player", simulates: airHockey }, new Totals());
  const { client } = visitor;
  const corrections: number[] = [];
  let bot: BotSeat | null = null;
  let shown: { tick: number; puck: Puck } | null = null;
  for (
    const end = performance.now() + 1000 * SECONDS;
    performance.now() < end;
    await sleep(TICK_MS)
  ) {
    visitor.hurryAlong();
    const { predictor } = client;
    const tick = client.liveTick();
    if (!predictor?.timeline.latestSnapshot || tick === null) continue;
    const puckAt = (tick: number) => (predictor.timeline.worldAt(tick).state as State).puck;
    if (shown && Math.abs(tick - shown.tick) < 1 / TICK) {
      const right = puckAt(shown.tick);
      corrections.push(Math.hypot(right.x - shown.puck.x, right.y - shown.puck.y));
    }
    if (bot?.predictor !== predictor) {
      bot = new BotSeat(
        client,
        visitor.seat,
        createBot(airHockey, "normal", visitor.seat, predictor.setup, seed),
      );
    }
    bot.update();
    shown = { tick: Math.floor(tick), puck: puckAt(Math.floor(tick)) };
  }
  visitor.socket.leave();
  return corrections;
}

export async function benchCorrections(): Promise<object[]> {
  const server = await startOwnServer("main.js");
  const port = Number(new URL(server.origin).port);
  return await Promise.all(ROUND_TRIPS_MS.map(async (roundTripMs) => {
    const jitterMs = JITTER_SHARE * roundTripMs;
    const proxy = await startDelayProxy({ host: "127.0.0.1", port }, { roundTripMs, jitterMs });
    const target = { ...server, origin: `http://127.0.0.1:${proxy.port}` };
    const frames = (await Promise.all(Array.from({ length: ROOMS }, async (_, seed) => {
      const code = await createRoom(stranger(target), { game: airHockey.card.id });
      return Promise.all([play(target, code, seed), play(target, code, seed)]);
    }))).flat(2);
    proxy.close();
    const visible = frames.filter((metres) => metres > VISIBLE_METRES).map((metres) =>
      100 * metres
    );
    return {
      "round trip": `${roundTripMs} ± ${jitterMs} ms`,
      "corrections/min": visible.length / (frames.length * TICK / 60),
      "median cm": median(visible),
      "95th percentile cm": percentile(visible, 0.95),
    };
  })).finally(server.stop);
}
