import type { GameClient } from "fieldhouse/view";
import type { Input } from "../card.ts";
import { airHockey } from "../rules/game.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { Hud } from "./hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = { game: airHockey, createView, Hud };
