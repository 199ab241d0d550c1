import { trampoline } from "../../../shared/games/trampoline/game.ts";
import type { Input } from "../../../shared/games/trampoline/input.ts";
import type { State } from "../../../shared/games/trampoline/state.ts";
import type { Tuning } from "../../../shared/games/trampoline/tuning.ts";
import type { GameClient } from "../contract.ts";
import { Hud } from "./hud.tsx";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = { game: trampoline, createView, Hud };
