import type { GameClient } from "fieldhouse/view";
import { baseball } from "../rules/game.ts";
import type { Input } from "../rules/input.ts";
import { fixtureOf } from "../rules/sheet.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { BoxScore } from "./hud/box-score.tsx";
import { Hud } from "./hud/hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = {
  game: baseball,
  createView,
  Hud,
  Summary: ({ cast, state }) => <BoxScore fixture={fixtureOf(cast.setup)} book={state.book} />,
};
