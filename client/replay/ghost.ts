import { readReplay } from "../../shared/replay/file.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { Script } from "../../shared/replay/script.ts";
import { countsFor } from "../../shared/sim/card.ts";
import { type Game, type Setup, sideCount } from "../../shared/sim/game.ts";
import { caller } from "../browser/identity.ts";
import { fetchText } from "../net/api.ts";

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
    const text = await fetchText(caller(), "GET", path);
    if (text === "") return null;
    const playback = new Playback(new Script(game, await readReplay(text)));
    return (tick) => playback.at(tick).state;
  } catch (error) {
    // The race is as good without its ghost.
    console.warn("The ghost could not be loaded.", error);
    return null;
  }
}
