/** Holds each state that the server sends against the one that the client had worked out. */

import type { Predictor } from "../client/net/predictor.ts";
import type { RoomClient } from "../client/net/room-client.ts";
import { Down } from "../shared/protocol/messages.ts";
import type { Range } from "../shared/sim/card.ts";
import type { Command } from "../shared/sim/game.ts";
import { findDifference } from "../shared/sim/misfit.ts";
import { cloneWorld, Simulation, type World, worldChecksum } from "../shared/sim/simulation.ts";
import { ticksIn } from "../shared/sim/time.ts";
import { findMisfit } from "../shared/sim/values.ts";
import type { StateChecks, Totals } from "./totals.ts";

/** By then, the client has heard of every input that came late, its own included. */
const APPEAL_TICKS = ticksIn(3);

class WatchedSimulation extends Simulation {
  wantedSecret = false;

  override openSecret(): unknown {
    this.wantedSecret = true;
    return super.openSecret();
  }
}

/** Takes the client's own world through the step that gave the server `theirs`. */
function stepToward(
  { game, setup, timeline }: Predictor,
  theirs: World,
  commands: Command[] = [],
): WatchedSimulation {
  const ours = { ...cloneWorld(game, timeline.worldAt(theirs.tick - 1)), tuning: theirs.tuning };
  const simulation = new WatchedSimulation(game, setup, ours);
  simulation.step(theirs.held, commands);
  return simulation;
}

function compare(
  predictor: Predictor,
  theirs: World,
  commands: Command[] = [],
): "same" | "secret" | "different" {
  const { game, world, wantedSecret } = stepToward(predictor, theirs, commands);
  if (worldChecksum(game, world) === worldChecksum(game, theirs)) return "same";
  return wantedSecret ? "secret" : "different";
}

/** Such as "on tick 240, in state.puck.x". */
function whereItDiffers(predictor: Predictor, theirs: World): string {
  const { game, world } = stepToward(predictor, theirs);
  const path = findDifference(game.state, world.state, theirs.state)?.path ?? "";
  return `on tick ${theirs.tick}, in state${path}`;
}

function everyChoice([range, ...rest]: readonly Range[]): number[][] {
  if (!range) return [[]];
  return Array.from({ length: range.max - range.min + 1 }, (_, index) => range.min + index)
    .flatMap((value) => everyChoice(rest).map((others) => [value, ...others]));
}

/** Clients are not told of commands, such as a bot's substitution, but only sent what came of one. */
function followsFromCommand(predictor: Predictor, theirs: World): boolean {
  return Object.entries(predictor.game.commands ?? {}).some(([name, ranges]) =>
    everyChoice(ranges).some((args) =>
      theirs.held.some((_, seat) => compare(predictor, theirs, [{ seat, name, args }]) === "same")
    )
  );
}

interface Doubt {
  theirs: World;
  /** The tick of the state before it. */
  since: number;
}

/** `moved` are the spans of ticks over which the client's own samples were moved for being late. */
function appeal(predictor: Predictor, { theirs, since }: Doubt, moved: Range[]): keyof StateChecks {
  const verdict = compare(predictor, theirs);
  if (verdict === "secret") return verdict;
  // A timeline holds one sample a tick, so where several late ones meet, it may lose one.
  const wasLate = moved.some(({ min, max }) => min < theirs.tick && max >= since);
  const explained = verdict === "same" || wasLate || followsFromCommand(predictor, theirs);
  return explained ? "corrected" : "mismatched";
}

/** Call it before the client's first message. A state that nothing explains is an error. */
export function checkStates(client: RoomClient, totals: Totals): void {
  let doubts: Doubt[] = [];
  let moved: Range[] = [];
  let firstMismatch: string | undefined;

  function check(predictor: Predictor, theirs: World): void {
    const { title } = predictor.game.card;
    const misfit = findMisfit(predictor.game.state, theirs.state);
    if (misfit) return totals.noteError(`${title}: the server sent a broken ${misfit}.`);
    const since = predictor.timeline.confirmedAt(theirs.tick - 1).tick;
    if (since === theirs.tick) return;
    // Only a play-out leaps this far. It sends no inputs, and takes the timeline's history with it.
    if (theirs.tick - since > APPEAL_TICKS) return void (doubts = []);

    if (compare(predictor, theirs) === "same") totals.stateChecks.matched++;
    else doubts.push({ theirs, since });
    while (doubts.length > 0 && doubts[0].theirs.tick <= theirs.tick - APPEAL_TICKS) {
      const doubt = doubts.shift()!;
      const verdict = appeal(predictor, doubt, moved);
      totals.stateChecks[verdict]++;
      if (verdict !== "mismatched") continue;
      // Later ones are counted with the first, or a report would have a line for every tick.
      firstMismatch ??= whereItDiffers(predictor, doubt.theirs);
      totals.noteError(
        `${title}: a client's state differs from the server's, first ${firstMismatch}.`,
      );
    }
    moved = moved.filter(({ max }) => max >= (doubts[0]?.since ?? theirs.tick));
  }

  client.listeners.add((...[type, payload]) => {
    const { predictor } = client;
    if (type === Down.state && predictor) check(predictor, predictor.timeline.latestSnapshot!);
    else if (type === Down.moved && payload[1] < payload[2]) {
      moved.push({ min: payload[1], max: payload[2] });
    } else if (type === Down.pending) {
      // A pause or a new socket voids inputs without a word, so earlier doubts cannot be settled.
      doubts = [];
      moved = [];
    }
  });
}
