import { baseball } from "../../../shared/games/baseball/game.ts";
import type { Input } from "../../../shared/games/baseball/input.ts";
import { fixtureOf } from "../../../shared/games/baseball/sheet.ts";
import type { State } from "../../../shared/games/baseball/state.ts";
import type { Tuning } from "../../../shared/games/baseball/tuning.ts";
import type { GameClient } from "../contract.ts";
import { BoxScore } from "./hud/box-score.tsx";
import { Hud } from "./hud/hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = {
  game: baseball,
  createView,
  Hud,
  Summary: ({ cast, state }) => <BoxScore fixture={fixtureOf(cast.setup)} book={state.book} />,
};
