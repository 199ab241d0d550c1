/** The latency tests: every game, held to the same figures, over a slow network in pretend time. */

import { describe, expect, test } from "vitest";
import { GAMES } from "../../../shared/games/registry.ts";
import { Down } from "../../../shared/protocol/messages.ts";
import { randomInput } from "../../../shared/sim/bots.ts";
import { unpack } from "../../../shared/sim/input.ts";
import { chance, createRandom } from "../../../shared/sim/random.ts";
import { worldChecksum } from "../../../shared/sim/simulation.ts";
import { TICK_MS } from "../../../shared/sim/time.ts";
import { LAGGY, VirtualRoom } from "../../support/virtual-room.ts";
import { TimedActor } from "../../support/timed-actor.ts";

const ACTIONS = 300;
const LEAD_BOUND_MS = LAGGY.roundTripMs / 2 + LAGGY.jitterMs + 2 * TICK_MS;

/** Plays on, through rematches, until enough actions have been judged. Returns the share on time. */
function shareOnTime(room, game, hand, afterAction = () => {}) {
  const verdicts = [];
  while (verdicts.length < ACTIONS) {
    room.start();
    const actor = new TimedActor(game, hand.client);
    hand.onStep = () => actor.update(room.nowMs) && afterAction(actor);
    room.run(150, () => room.party.phase.name === "result");
    hand.onStep = () => {};
    room.run(1);
    for (const { tick, value } of actor.actions.filter(({ tick }) => tick < room.live.world.tick)) {
      const at = (tick) =>
        unpack(game.card.input, room.stepped[tick]?.[hand.seat] ?? 0)[game.card.timedAction];
      verdicts.push(at(tick) === value && at(tick - 1) !== value);
    }
  }
  return verdicts.filter(Boolean).length / verdicts.length;
}

function mash(device, game, seed) {
  const random = createRandom(seed);
  let input = {};
  device.onStep = () => {
    if (chance(random, 0.02)) input = randomInput(game.card.input, random);
    device.hold(input);
  };
}

describe.each(GAMES.map((game) => [game.card.id, game]))("%s at 150 ms ± 30", (id, game) => {
  const newRoom = () => new VirtualRoom(id, { options: game.card.versus });

  test("99% of timed actions act on the tick that the player saw, and show on the next frame", () => {
    const room = newRoom();
    const player = room.join("Ada", { delay: LAGGY });
    const leads = [];
    const share = shareOnTime(room, game, player, (actor) => {
      const { tick, value } = actor.actions.at(-1);
      const { held } = player.client.mirror.timeline.worldAt(tick + 1);
      const field = game.card.input[game.card.timedAction];
      if (!field.secret) {
        expect(unpack(game.card.input, held[player.seat])[game.card.timedAction]).toBe(value);
      }
      leads.push(player.client.frame() * TICK_MS - room.nowMs);
    });
    expect(share).toBeGreaterThanOrEqual(0.99);
    expect(Math.max(...leads)).toBeLessThanOrEqual(LEAD_BOUND_MS);
  });

  test("99% of a phone's timed actions act on the tick that its screen showed", () => {
    const room = newRoom();
    const tv = room.join("TV", { role: "screen", delay: LAGGY });
    const phone = room.join("Ada", { role: "phone", delay: LAGGY });
    const gaps = [];
    const share = shareOnTime(
      room,
      game,
      phone,
      () => gaps.push(Math.abs(phone.client.frame() - tv.client.frame())),
    );
    expect(share).toBeGreaterThanOrEqual(0.99);
    // Two clocks, each set over a jittery link, agree to about a tick.
    expect(Math.max(...gaps)).toBeLessThan(1.5);
  });

  test("after a 2 s stall, the client comes back into step by itself", () => {
    const room = newRoom();
    const player = room.join("Ada", { delay: LAGGY });
    room.start();
    mash(player, game, 1);
    player.stalledUntil = room.nowMs + 2000;
    room.run(2.2);
    player.onStep = () => player.hold({});
    room.run(1.5);
    const { world } = room.live;
    const { timeline } = player.client.mirror;
    expect(player.online).toBe(true);
    expect(world.tick - timeline.latestSnapshot.tick).toBeLessThan(75);
    expect(player.client.frame() * TICK_MS - room.nowMs).toBeLessThanOrEqual(LEAD_BOUND_MS);
    expect(timeline.worldAt(world.tick).held[player.seat]).toBe(world.held[player.seat]);
  });

  test("a spectator shows only ticks as the server had them, and is never corrected", () => {
    const room = newRoom();
    const players = ["Ada", "Bo"].map((name) => room.join(name, { delay: LAGGY }));
    const fan = room.join("Fan", { role: "spectator", delay: LAGGY });
    room.start();
    players.forEach((player, seed) => mash(player, game, seed));
    const truth = new Map();
    const shown = [];
    fan.onStep = () => {
      truth.set(room.live.world.tick, worldChecksum(game, room.live.world));
      const tick = Math.ceil(fan.client.liveTick() ?? 0);
      if (truth.has(tick)) {
        shown.push(
          truth.get(tick) === worldChecksum(game, fan.client.mirror.timeline.worldAt(tick)),
        );
      }
    };
    room.run(12);
    expect(shown.length).toBeGreaterThan(500);
    expect(shown.filter((same) => !same)).toHaveLength(0);
  });

  test("a phone is sent none of the match's state", () => {
    const room = newRoom();
    room.join("TV", { role: "screen" });
    const phone = room.join("Ada", { role: "phone" });
    room.start();
    mash(phone, game, 1);
    room.run(5);
    const kinds = new Set(phone.heard.map(([type]) => type));
    expect(kinds).toContain(Down.cue);
    for (const type of [Down.state, Down.fullState, Down.inputs, Down.pending, Down.moved]) {
      expect(kinds).not.toContain(type);
    }
  });
});
