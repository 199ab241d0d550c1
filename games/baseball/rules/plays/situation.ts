/** What a play depends on, besides the hit. */

import { batterUp, type Book, fieldingClub } from "../scorebook/book.ts";
import type { Fixture } from "../sheet.ts";
import { batterOf, edge, NOBODY } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";
import type { Physics } from "./play-state.ts";

export interface Glove {
  /** Sprint and throw, in m/s. */
  speed: number;
  arm: number;
  /** How prone to errors: 1 is ordinary. */
  clumsiness: number;
}

export interface Situation {
  outs: number;
  /** The sprint of the batter and of the runner on each base, in m/s; 0 where there is none. */
  runners: readonly number[];
  /** By position. */
  fielders: readonly Glove[];
  physics: Physics;
}

/** The share that the best rating adds to each. */
const FROM_RATING = { run: 0.11, range: 0.06, jump: 0.05, arm: 0.08, clumsiness: -0.7 };

/** Rounded as the state would round it. */
export function physicsOf(tuning: Tuning): Physics {
  return {
    gravity: Math.fround(tuning.gravity),
    air: Math.fround(tuning.air),
    runSpeed: Math.fround(tuning.runSpeed),
    fieldSpeed: Math.fround(tuning.fieldSpeed),
    throwSpeed: Math.fround(tuning.throwSpeed),
  };
}

export function situationOf(fixture: Fixture, book: Book, physics: Physics): Situation {
  const offence = fixture.teams[book.batting];
  const defence = fixture.teams[1 - book.batting];
  const sprint = (player: number) =>
    player === NOBODY
      ? 0
      : physics.runSpeed * (1 + FROM_RATING.run * edge(batterOf(offence, player).speed));
  return {
    outs: book.outs,
    runners: [sprint(batterUp(book)), ...book.bases.map(({ player }) => sprint(player))],
    fielders: fieldingClub(book).posts.map((player) => {
      const { speed, fielding } = batterOf(defence, player);
      const skill = edge(fielding);
      return {
        speed: physics.fieldSpeed *
          (1 + FROM_RATING.range * edge(speed) + FROM_RATING.jump * skill),
        arm: physics.throwSpeed * (1 + FROM_RATING.arm * skill),
        clumsiness: 1 + FROM_RATING.clumsiness * skill,
      };
    }),
    physics,
  };
}

/** Whether the runner who began on `base` must run when the ball is on the ground. */
export function isForced({ runners }: Situation, base: number): boolean {
  for (let behind = 0; behind <= base; behind++) if (runners[behind] === 0) return false;
  return true;
}
