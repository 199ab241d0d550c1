/** From a party phone's input to the changed state on its screen, on loopback, without drawing. */

import { setTimeout as sleep } from "node:timers/promises";
import { createRoom } from "../../client/net/new-room.ts";
import { volleyball } from "../../games/volleyball/rules/game.ts";
import { type InputLayout, pack } from "../../shared/sim/input.ts";
import { median, percentile } from "../../shared/sim/maths.ts";
import { startOwnServer } from "../own-server.ts";
import { Totals } from "../totals.ts";
import { stranger, Visitor } from "../visitor.ts";

const TRIALS = 200;
const GIVE_UP_MS = 1000;

export async function benchPhones(): Promise<object[]> {
  const server = await startOwnServer("main.js");
  const layout: InputLayout = volleyball.card.input;
  const code = await createRoom(stranger(server), { game: volleyball.card.id, startAtOnce: true });
  const screen = new Visitor(server, code, { role: "screen", simulates: volleyball }, new Totals());
  await screen.entered();
  const phone = new Visitor(server, code, { role: "phone", simulates: null }, new Totals());

  /** Null if play was held meanwhile. Each change follows the last closely, as a moving hand's do. */
  async function trial(field: string, value: number): Promise<number | null> {
    const startMs = performance.now();
    while (phone.seat >= 0 && phone.client.liveTick() !== null) {
      phone.client.offer(phone.seat, layout, pack(layout, { [field]: value }));
      const elapsedMs = performance.now() - startMs;
      const shown = screen.client.predict()?.inputs[phone.seat][field];
      if (Number(shown) === value || elapsedMs > GIVE_UP_MS) return elapsedMs;
      await sleep(1);
    }
    phone.hurryAlong();
    return null;
  }

  const rows = [];
  for (const [input, kind] of [["tap", "button"], ["tilt", "axis"]]) {
    const field = Object.keys(layout).find((name) => layout[name].kind === kind)!;
    const times: number[] = [];
    while (times.length < TRIALS) {
      const ms = await trial(field, (times.length + 1) % 2);
      if (ms !== null) times.push(ms);
      await sleep(40 * Math.random());
    }
    rows.push({
      input,
      "median ms": median(times),
      "95th percentile ms": percentile(times, 0.95),
    });
  }
  for (const { socket } of [phone, screen]) socket.leave();
  await server.stop();
  return rows;
}
