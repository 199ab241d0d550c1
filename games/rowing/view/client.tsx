import type { GameClient } from "fieldhouse/view";
import { rowing } from "../rules/game.ts";
import type { Input } from "../rules/input.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { Hud } from "./hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = { game: rowing, createView, Hud };
