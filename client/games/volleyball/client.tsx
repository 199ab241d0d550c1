import { volleyball } from "../../../shared/games/volleyball/game.ts";
import type { Input } from "../../../shared/games/volleyball/input.ts";
import type { State } from "../../../shared/games/volleyball/state.ts";
import type { Tuning } from "../../../shared/games/volleyball/tuning.ts";
import type { GameClient } from "../contract.ts";
import { Hud } from "./hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = { game: volleyball, createView, Hud };
