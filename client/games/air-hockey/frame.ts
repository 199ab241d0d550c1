import type { Input } from "../../../shared/games/air-hockey/card.ts";
import type { State } from "../../../shared/games/air-hockey/state.ts";
import type { Tuning } from "../../../shared/games/air-hockey/tuning.ts";
import type { Frame } from "../contract.ts";

export type HockeyFrame = Frame<State, Input, Tuning>;
