/** Every game is held to the same figures, over a slow network in pretend time. */

import { Down } from "../shared/protocol/messages.ts";
import { randomInput } from "../shared/sim/bots.ts";
import type { Game } from "../shared/sim/game.ts";
import { type InputValues, unpack } from "../shared/sim/input.ts";
import { chance, createRandom } from "../shared/sim/random.ts";
import { cloneWorld, type World } from "../shared/sim/simulation.ts";
import { TICK_MS } from "../shared/sim/time.ts";
import { describeDivergence, fail } from "./playing.ts";
import { roomFor, type VirtualRoom } from "./room.ts";
import { TimedActor } from "./timed-actor.ts";
import { LAGGY, type VirtualDevice } from "./virtual-device.ts";

const ACTIONS = 300;
const SHARE_ON_TIME = 0.99;
const LEAD_BOUND_MS = LAGGY.roundTripMs / 2 + LAGGY.jitterMs + 2 * TICK_MS;
/** Two clocks, each set over a jittery link, agree to about a tick. */
const CLOCK_GAP_TICKS = 1.5;
/** The server sends its state at least once a second. */
const STALEST_TICKS = 75;

function timedActionIn({ card }: Game, sample = 0): boolean | number {
  return unpack(card.input, sample)[card.timedAction];
}

/** Plays on, through rematches, until enough actions have been judged. */
function judgeActions(
  room: VirtualRoom,
  game: Game,
  hand: VirtualDevice,
  afterAction: (action: TimedActor["actions"][number]) => void,
): void {
  const verdicts: boolean[] = [];
  while (verdicts.length < ACTIONS) {
    room.start();
    const actor = new TimedActor(game, hand.client);
    hand.onStep = () => {
      if (actor.update(room.nowMs)) afterAction(actor.actions.at(-1)!);
    };
    room.run(150, () => room.party.phase.name === "result");
    hand.onStep = () => {};
    room.run(1);

    const at = (tick: number) => timedActionIn(game, room.stepped[tick]?.[hand.seat]);
    const played = actor.actions.filter(({ tick }) => tick < room.currentWorld().tick);
    if (played.length === 0) fail(game, "A match in a room was over before its player could act.");
    verdicts.push(...played.map(({ tick, value }) => at(tick) === value && at(tick - 1) !== value));
  }
  const onTime = verdicts.filter(Boolean).length;
  if (onTime / verdicts.length < SHARE_ON_TIME) {
    const actions = `${verdicts.length} changes of "${game.card.timedAction}"`;
    fail(game, `Only ${onTime} of ${actions} acted on the tick that the player saw.`);
  }
}

function checkLead(room: VirtualRoom, game: Game, { client }: VirtualDevice): void {
  const leadMs = client.serverTick() * TICK_MS - room.nowMs;
  if (leadMs > LEAD_BOUND_MS) {
    fail(game, `A client ran ${leadMs} ms ahead of the server. The bound is ${LEAD_BOUND_MS} ms.`);
  }
}

function mash(device: VirtualDevice, game: Game, seed: number): void {
  const random = createRandom(seed);
  let input: InputValues = {};
  device.onStep = () => {
    if (chance(random, 0.02)) input = randomInput(game.card.input, random);
    device.hold(input);
  };
}

export function checkTiming(game: Game): void {
  const { input, timedAction } = game.card;
  const room = roomFor(game);
  const player = room.enter("Ada", { delay: LAGGY });
  judgeActions(room, game, player, ({ tick, value }) => {
    const { held } = player.client.predictor!.timeline.worldAt(tick + 1);
    if (!input[timedAction].secret && timedActionIn(game, held[player.seat]) !== value) {
      fail(game, `On tick ${tick}, "${timedAction}" did not show on its player's next frame.`);
    }
    checkLead(room, game, player);
  });
}

export function checkPhoneTiming(game: Game): void {
  const room = roomFor(game);
  const tv = room.enter("TV", { role: "screen", delay: LAGGY });
  const phone = room.enter("Ada", { role: "phone", delay: LAGGY });
  judgeActions(room, game, phone, ({ tick }) => {
    const gap = Math.abs(phone.client.serverTick() - tv.client.serverTick());
    if (gap >= CLOCK_GAP_TICKS) {
      fail(game, `On tick ${tick}, a phone and its screen were ${gap} ticks apart.`);
    }
  });
}

export function checkStall(game: Game): void {
  const room = roomFor(game);
  const player = room.enter("Ada", { delay: LAGGY });
  room.start();
  mash(player, game, 1);
  player.stalledUntil = room.nowMs + 2000;
  room.run(2.2);
  player.onStep = () => player.hold({});
  room.run(1.5);

  const { tick, held } = room.currentWorld();
  const { timeline } = player.client.predictor!;
  const age = tick - timeline.latestSnapshot!.tick;
  if (!player.online) fail(game, "A client that stalled for 2 s was put out of the room.");
  if (age >= STALEST_TICKS) fail(game, `After a stall, a client's state was ${age} ticks old.`);
  checkLead(room, game, player);
  if (timeline.worldAt(tick).held[player.seat] !== held[player.seat]) {
    fail(game, `After a stall, a client and the server differ on its input on tick ${tick}.`);
  }
}

export function checkSpectator(game: Game): void {
  const room = roomFor(game);
  const players = ["Ada", "Bo"].map((name) => room.enter(name, { delay: LAGGY }));
  const fan = room.enter("Fan", { role: "spectator", delay: LAGGY });
  room.start();
  players.forEach((player, seed) => mash(player, game, seed));
  const truths = new Map<number, World>();
  let looks = 0;
  fan.onStep = () => {
    const world = room.currentWorld();
    if (!truths.has(world.tick)) truths.set(world.tick, cloneWorld(game, world));
    const truth = truths.get(Math.ceil(fan.client.liveTick() ?? 0));
    if (!truth) return;
    looks++;
    const shown = fan.client.predictor!.timeline.worldAt(truth.tick);
    const divergence = describeDivergence(game, shown, "for a spectator", truth);
    if (divergence) fail(game, `${divergence} on the server.`);
  };
  room.run(12);
  if (looks <= 500) fail(game, "A spectator saw less than 2 s of play in a match's first 12 s.");
}

export function checkPhoneIsSpared(game: Game): void {
  const room = roomFor(game);
  room.enter("TV", { role: "screen" });
  const phone = room.enter("Ada", { role: "phone" });
  room.start();
  mash(phone, game, 1);
  room.run(5);
  const heard = new Set(phone.heard.map(([type]) => type));
  if (!heard.has(Down.cue)) fail(game, "A phone was never sent its cue().");
  for (const name of ["state", "fullState", "inputs", "pending", "moved"] as const) {
    if (heard.has(Down[name])) fail(game, `A phone was sent the message "${name}".`);
  }
}
