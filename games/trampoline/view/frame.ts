import type { Frame } from "fieldhouse/view";
import type { Input } from "../rules/input.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

export type ShowFrame = Frame<State, Input, Tuning>;
