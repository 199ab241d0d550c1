import type { Game } from "../shared/sim/game.ts";
import { withoutSecrets } from "../shared/sim/input.ts";
import { type Contest, createBotMatch } from "../shared/sim/simulate.ts";
import { publicWorld, Simulation, type World } from "../shared/sim/simulation.ts";
import { contestsOf, smallestContest, TICKS } from "./contests.ts";
import { describeDivergence, fail, follow, play } from "./playing.ts";
import { UNSTEADY, type Unsteady, withSkewed } from "./unsteady.ts";

const SHORTEST_TICKS = 100;

/** Plays a match twice over, with `skewed` giving other answers in one. Null if that is no matter. */
function findDependence(game: Game, contest: Contest, skewed: readonly Unsteady[]): string | null {
  const plain = createBotMatch(game, contest, 3);
  const other = withSkewed(skewed, () => createBotMatch(game, contest, 3));
  let divergence = describeDivergence(game, other.world, "in one run", plain.world);
  while (!divergence && plain.world.tick < TICKS && !plain.outcome()) {
    // Changing a global costs far more than a step does, so they are compared a second at a time.
    const tick = plain.world.tick + 60;
    play(plain, tick);
    withSkewed(skewed, () => play(other, tick));
    divergence = describeDivergence(game, other.world, "in one run", plain.world);
  }
  if (!divergence && plain.world.tick <= SHORTEST_TICKS) {
    fail(game, `A match of bots ended on tick ${plain.world.tick}, which is too soon to play.`);
  }
  return divergence && `${divergence} in another from the same seed.`;
}

export function checkDeterminism(game: Game): void {
  const contests = contestsOf(game);
  for (const contest of [contests[0], contests.at(-1)!]) {
    const divergence = findDependence(game, contest, UNSTEADY);
    if (!divergence) continue;
    const called = new Set<Unsteady>();
    withSkewed(UNSTEADY, () => play(createBotMatch(game, contest, 3), TICKS), called);
    const causes = [...called].filter((unsteady) => findDependence(game, contest, [unsteady]))
      .map(({ name, advice }) => `The game calls ${name}(): ${advice}.`);
    const guess = "Look for a variable outside the state, or an object that create() reuses.";
    fail(game, `${divergence} ${causes.join(" ") || guess}`);
  }
}

export function checkPrediction(game: Game): void {
  const hide = (sample: number) => withoutSecrets(game.card.input, sample);
  for (const contest of contestsOf(game)) {
    follow(game, contest, ({ setup }) => {
      let guess: World;
      return {
        before(world, samples) {
          guess = publicWorld(game, world);
          new Simulation(game, setup, guess).step(samples.map(hide));
        },
        after(world, needed) {
          const divergence = !needed && describeDivergence(game, guess, "on a client", world);
          if (!divergence) return;
          const advice = "A step that reads a secret() input must call tick.announce(), and one " +
            "that reads the secret must get it from tick.openSecret().";
          fail(game, `${divergence} on the server. ${advice}`);
        },
      };
    });
  }
}

/** A game that makes no promise of `quietTicks` has none to break. */
export function checkQuietTicks(game: Game): void {
  if (!game.quietTicks) return;
  for (const tuning of [{}, ...game.presets.map(({ values }) => values)]) {
    for (let seed = 0; seed < 20; seed++) {
      const contest = { ...smallestContest(game, "hard", "random"), tuning };
      const match = createBotMatch(game, contest, seed);
      const { world } = match;
      const promise = () => world.tick + game.quietTicks!(world.state, world.tuning);
      let quietUntil = promise();
      play(match, 10_000, (needed) => {
        if (world.tick <= quietUntil && (needed || match.outcome())) {
          const broken = `tick ${world.tick} announces, opens the secret or ends the match`;
          fail(game, `quietTicks() promised quiet up to tick ${quietUntil}, but ${broken}.`);
        }
        quietUntil = Math.max(quietUntil, promise());
      });
    }
  }
}
