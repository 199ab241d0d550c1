import { readReplay } from "../../shared/replay/file.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { Script } from "../../shared/replay/script.ts";
import { countsFor } from "../../shared/sim/card.ts";
import { type Game, type Setup, sideCount } from "../../shared/sim/game.ts";
import { caller } from "../app/identity.ts";
import { request } from "../net/api.ts";

const NO_CONTENT = 204;

/**
 * The player's best run, or the record, as its state at any tick; past its end, its last state.
 * Null if this match races no ghost, if nobody has made a run, or if it cannot be had.
 */
export async function loadGhost(
  game: Game,
  setup: Setup,
  which: "best" | "record",
): Promise<((tick: number) => unknown) | null> {
  const board = game.card.boards.find((board) => board.ghost && countsFor(board, setup.options));
  if (!board || sideCount(setup) > 1) return null;
  try {
    const path = `ghosts/${game.card.id}/${board.id}?which=${which}`;
    const response = await request(caller(), "GET", path);
    if (response.status === NO_CONTENT) return null;
    const playback = new Playback(new Script(game, await readReplay(await response.text())));
    return (tick) => playback.at(tick).state;
  } catch (error) {
    // The race is as good without its ghost.
    console.warn("The ghost could not be loaded.", error);
    return null;
  }
}
