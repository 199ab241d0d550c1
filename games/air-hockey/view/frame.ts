import type { Frame } from "fieldhouse/view";
import type { Input } from "../card.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

export type HockeyFrame = Frame<State, Input, Tuning>;
