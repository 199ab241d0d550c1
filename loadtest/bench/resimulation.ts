/** What a frame's prediction costs a client on a slow link, where news rewinds it furthest. */

import { Predictor } from "../../client/net/predictor.ts";
import { GAMES } from "../../games/rules.ts";
import { Replicator } from "../../server/match/replicator.ts";
import type { DownMessage } from "../../shared/protocol/messages.ts";
import { MAX_PEOPLE } from "../../shared/protocol/party-view.ts";
import { type Options, optionsFrom } from "../../shared/sim/card.ts";
import type { Game, Setup } from "../../shared/sim/game.ts";
import { median, percentile } from "../../shared/sim/maths.ts";
import { createBotMatch } from "../../shared/sim/simulate.ts";
import { TICK_MS, TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";

const ROUND_TRIP_MS = 250;
/** How far a player looks ahead of the last word from the server: a round trip, and a margin. */
const AHEAD_TICKS = ROUND_TRIP_MS / TICK_MS + 2.5;
const PLAY_TICKS = ticksIn(60);
const REPEATS = 3;

interface Broadcast {
  setup: Setup;
  /** By tick. */
  messages: DownMessage[][];
}

/** Bots take every seat. A sample is passed on only as it acts, the latest that a person's is. */
function broadcast(game: Game, options: Options): Broadcast {
  const { sides, perSide } = game.card.seating(optionsFrom(game.card, options));
  const contest = {
    options,
    bots: Array(sides.max).fill("normal"),
    perSide: Math.min(perSide.max, Math.floor(MAX_PEOPLE / sides.max)),
  };
  const match = createBotMatch(game, contest, 1, {
    beforeStep: ({ tick }, samples) =>
      samples.forEach((sample, seat) => feed.relay(seat, tick, sample)),
  });
  const feed = new Replicator(match);
  const messages: DownMessage[][] = [[]];
  feed.add({ send: (...message) => messages.at(-1)!.push(structuredClone(message)), close() {} });
  while (match.world.tick < PLAY_TICKS && !match.outcome()) {
    messages.push([]);
    feed.afterStep(match.step() || match.world.tick - feed.publishedTick >= TICKS_PER_SECOND);
  }
  return { setup: match.setup, messages };
}

/** Each frame's ms: taking its messages, rewinding, stepping, and blending the picture. */
function frameTimes(game: Game, { setup, messages }: Broadcast): number[] {
  const predictor = new Predictor(game, setup);
  return messages.map((arrived, tick) => {
    const start = performance.now();
    for (const message of arrived) predictor.receive(...message);
    predictor.predict(tick + AHEAD_TICKS, false);
    return performance.now() - start;
  });
}

/** The game's contest on each of its stages or courses. */
function venues({ card }: Game): Options[] {
  const voted = Object.entries(card.options).filter(([, { voted }]) => voted)
    .flatMap(([name, { choices }]) => choices.map(({ id }) => ({ ...card.versus, [name]: id })));
  return voted.length > 0 ? voted : [card.versus];
}

export function benchResimulation(): Promise<object[]> {
  return Promise.resolve(GAMES.map((game) => {
    const played = venues(game).map((options) => broadcast(game, options));
    const runs = Array.from(
      { length: REPEATS },
      () => played.flatMap((match) => frameTimes(game, match)),
    );
    // Every run does the same work, so a frame's least time leaves out the machine's interruptions.
    const least = runs[0].map((_, frame) => Math.min(...runs.map((run) => run[frame])));
    return {
      game: game.card.id,
      seats: played[0].setup.sides.length,
      "median ms": median(least),
      "worst ms": Math.max(...least),
      "single run, p99 ms": percentile(runs[0], 0.99),
      "single run, worst ms": Math.max(...runs[0]),
    };
  }));
}
