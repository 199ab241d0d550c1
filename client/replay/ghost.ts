import { readReplay } from "../../shared/replay/file.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { Script } from "../../shared/replay/script.ts";
import { countsFor } from "../../shared/sim/card.ts";
import { type Game, type Setup, sideCount } from "../../shared/sim/game.ts";
import { caller } from "../browser/identity.ts";
import type { GhostRun } from "../games/contract.ts";
import { fetchText } from "../net/api.ts";

export interface Ghost {
  run: GhostRun;
  /** Past the run's end, its last state. */
  stateAt(tick: number): unknown;
}

/**
 * The player's best run, or the record.
 * Null if this match races no ghost, if nobody has made a run, or if it cannot be had.
 */
export async function loadGhost(
  game: Game,
  setup: Setup,
  which: GhostRun["which"],
): Promise<Ghost | null> {
  const board = game.card.boards.find((board) => board.ghost && countsFor(board, setup.options));
  if (!board || sideCount(setup) > 1) return null;
  try {
    const path = `ghosts/${game.card.id}/${board.id}?which=${which}`;
    const text = await fetchText(caller(), "GET", path);
    if (text === "") return null;
    const replay = await readReplay(text);
    const playback = new Playback(new Script(game, replay));
    const { seats, outcome } = replay;
    const name = seats.filter(({ bot }) => !bot).map(({ name }) => name).join(" & ");
    const score = outcome?.scores[0] ?? 0;
    return { run: { which, name, score }, stateAt: (tick) => playback.at(tick).state };
  } catch (error) {
    // The race is as good without its ghost.
    console.warn("The ghost could not be loaded.", error);
    return null;
  }
}
