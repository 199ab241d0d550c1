/** Mistakes in a game's own code that show only once it runs. Each message names the mistake. */

import { type Game, type Setup, sideCount } from "./game.ts";
import { listLengths, misfitIn, type Strictness } from "./misfit.ts";
import type { World } from "./simulation.ts";
import { quoted } from "./wording.ts";

/** Its message is for the game's author, and says all that is needed without the stack. */
export class GameMistake extends Error {
  override name = "GameMistake";

  constructor(
    readonly gameId: unknown,
    readonly mistakes: readonly string[],
    options?: ErrorOptions,
  ) {
    const game = typeof gameId === "string" ? `The game "${gameId}"` : "A game";
    super(
      mistakes.length === 1
        ? `${game} has a mistake: ${mistakes[0]}`
        : `${game} has ${mistakes.length} mistakes:\n- ${mistakes.join("\n- ")}`,
      options,
    );
  }

  /** The same mistakes, each with the match in which it showed. */
  during(match: string): GameMistake {
    const mistakes = this.mistakes.map((mistake) => `${mistake} (${match})`);
    return new GameMistake(this.gameId, mistakes, { cause: this.cause ?? this });
  }
}

type Snapshot = Pick<World, "state" | "secret">;

/** The length of every list in a match, which must never change. */
export interface Shape {
  state: readonly number[];
  secret: readonly number[];
}

export function shapeOf(game: Game, { state, secret }: Snapshot): Shape {
  return { state: listLengths(game.state, state), secret: listLengths(game.secret, secret) };
}

/** Throws if the state or the secret does not fit its layout. `when` starts the message. */
export function assertFits(
  game: Game,
  world: Snapshot,
  when: string,
  { shape, unrounded }: { shape?: Shape } & Pick<Strictness, "unrounded">,
): void {
  for (const part of ["state", "secret"] as const) {
    const misfit = misfitIn(game[part], world[part], { lengths: shape?.[part], unrounded });
    if (!misfit) continue;
    throw new GameMistake(game.card.id, [`${when}, ${part}${misfit.path} ${misfit.problem}.`]);
  }
}

function findOutcomeFault(outcome: unknown, sides: number): string | null {
  if (typeof outcome !== "object" || outcome === null) {
    return `${quoted(outcome)}. It must return null until the match is over`;
  }
  const { ranks, scores, unit } = outcome as Record<string, unknown>;
  const isPerSide = (list: unknown): list is unknown[] =>
    Array.isArray(list) && list.length === sides;
  const isPlace = (rank: unknown) =>
    Number.isInteger(rank) && Number(rank) >= 0 &&
    Number(rank) < sides;

  if (!isPerSide(scores) || !scores.every((score) => score === null || Number.isFinite(score))) {
    return `the scores ${quoted(scores)}. Each of the ${sides} sides needs a number or null`;
  }
  if (!isPerSide(ranks) || !ranks.every(isPlace) || !ranks.includes(0)) {
    return `the ranks ${quoted(ranks)}. Each of the ${sides} sides needs a place, counted from 0`;
  }
  if (unit !== "points" && unit !== "ms") {
    return `the unit ${quoted(unit)}. It must be "points" or "ms"`;
  }
  return null;
}

/** Throws if `outcome` is not a result for this setup's sides. */
export function assertOutcome(game: Game, setup: Setup, tick: number, outcome: unknown): void {
  const fault = findOutcomeFault(outcome, sideCount(setup));
  if (fault) throw new GameMistake(game.card.id, [`On tick ${tick}, outcome() gave ${fault}.`]);
}
