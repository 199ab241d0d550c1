/** Which seconds of which match stand for each game. Bots play it, so a seed settles everything. */

import type { State as Ballgame } from "../../games/baseball/rules/state.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { Contest } from "../../shared/sim/simulate.ts";

export interface Shot {
  contest: Contest;
  seed: number;
  /** The times below are in seconds from when this first holds. */
  isMoment(state: unknown, game: Game): boolean;
  from: number;
  to: number;
  /** What is shown where nothing may move. */
  still: number;
  /** The part of the view that is kept. `x` and `y` run from 0 (left, top) to 1. */
  crop: { zoom: number; x: number; y: number };
  /** AV1's, from 0 to 63. Raise it, or shorten the clip, until the clip is about 8 KB. */
  quantiser: number;
}

const ANY_GAME: Shot = {
  contest: { bots: ["hard", "hard"] },
  seed: 1,
  isMoment: () => true,
  from: 5,
  to: 8,
  still: 6,
  crop: { zoom: 1, x: 0.5, y: 0.5 },
  quantiser: 60,
};

function isWellTimed({ phase, swing }: Ballgame): boolean {
  return phase === "play" && Math.abs(swing.timing) < 0.01;
}

const SHOTS: Record<string, Partial<Shot>> = {
  "air-hockey": {
    isMoment: (state, game) => game.highlights(state) > 0,
    from: -3,
    to: 0,
    still: -1,
    crop: { zoom: 1.05, x: 0.5, y: 0.4 },
    quantiser: 61,
  },
  volleyball: {
    contest: { bots: ["hard", "hard"], perSide: 2 },
    from: 7,
    to: 10,
    still: 8.3,
    crop: { zoom: 1.3, x: 0.5, y: 0.55 },
  },
  rowing: { from: 8, to: 9.9, still: 8, crop: { zoom: 1.25, x: 0.75, y: 0.45 }, quantiser: 62 },
  trampoline: {
    contest: { bots: ["easy", "easy"] },
    from: 0.45,
    to: 2,
    still: 1.1,
    crop: { zoom: 1.35, x: 0.5, y: 1 },
    quantiser: 63,
  },
  baseball: {
    isMoment: (state) => isWellTimed(state as Ballgame),
    from: -1.6,
    to: 0.6,
    still: -0.2,
    crop: { zoom: 1.15, x: 0.5, y: 1 },
    quantiser: 62,
  },
};

export function shotOf(game: string): Shot {
  return { ...ANY_GAME, ...SHOTS[game] };
}
