import type { RoomClient } from "../client/net/room-client.ts";
import { Down } from "../shared/protocol/messages.ts";
import { TICK_MS } from "../shared/sim/time.ts";
import { findMisfit } from "../shared/sim/values.ts";
import type { Totals } from "./totals.ts";

/** Looks at each state that a simulating client is sent: is it sound, and how late did it leave? */
export function checkStates(client: RoomClient, totals: Totals): void {
  client.listeners.add((...[type]) => {
    const { mirror, serverClock } = client;
    const clock = client.clock.peek();
    const world = mirror?.timeline.latestSnapshot;
    if (type !== Down.state || !mirror || !world || !clock) return;
    totals.checkedStates++;
    const misfit = findMisfit(mirror.game.state, world.state);
    if (misfit) totals.noteError(`The server sent a broken ${misfit}.`);

    if (clock.holdUntil === null || world.tick <= clock.holdTick) return;
    const dueFrame = clock.holdUntil + world.tick - clock.holdTick;
    const leftFrame = performance.now() / TICK_MS + serverClock.offset - serverClock.roundTrip / 2;
    totals.lateMs.push(Math.max((leftFrame - dueFrame) * TICK_MS, 0));
  });
}
