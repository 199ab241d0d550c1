import { type Card, MODE, type Options } from "../../shared/sim/card.ts";

export interface Way {
  label: string;
  blurb?: string;
  options: Options;
}

/** What a game offers besides its Play button: its other modes, and its daily challenges. */
export function otherWays({ options, boards }: Card): Way[] {
  const modes = (options[MODE]?.choices ?? []).slice(1)
    .map(({ id, label, blurb }) => ({ label, blurb, options: { [MODE]: id } }));
  const isMode = (way: Way) =>
    modes.some((mode) => JSON.stringify(mode.options) === JSON.stringify(way.options));
  return [...modes, ...boards.filter((board) => board.daily && !isMode(board))];
}
