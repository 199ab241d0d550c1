import type { Frame, HudProps } from "fieldhouse/view";
import type { Input } from "../rules/input.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

export type RowingFrame = Frame<State, Input, Tuning>;
export type RowingHudProps = HudProps<State, Input, Tuning>;
