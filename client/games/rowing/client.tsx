import { rowing } from "../../../shared/games/rowing/game.ts";
import type { Input } from "../../../shared/games/rowing/input.ts";
import type { State } from "../../../shared/games/rowing/state.ts";
import type { Tuning } from "../../../shared/games/rowing/tuning.ts";
import type { GameClient } from "../contract.ts";
import { Hud } from "./hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = { game: rowing, createView, Hud };
