import type { Input } from "../../../shared/games/air-hockey/card.ts";
import { airHockey } from "../../../shared/games/air-hockey/game.ts";
import type { State } from "../../../shared/games/air-hockey/state.ts";
import type { Tuning } from "../../../shared/games/air-hockey/tuning.ts";
import type { GameClient } from "../contract.ts";
import { Hud } from "./hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = { game: airHockey, createView, Hud };
