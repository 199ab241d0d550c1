import type { Input } from "../../../shared/games/rowing/input.ts";
import type { State } from "../../../shared/games/rowing/state.ts";
import type { Tuning } from "../../../shared/games/rowing/tuning.ts";
import type { Frame, HudProps } from "../contract.ts";

export type RowingFrame = Frame<State, Input, Tuning>;
export type RowingHudProps = HudProps<State, Input, Tuning>;
