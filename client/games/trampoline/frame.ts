import type { Input } from "../../../shared/games/trampoline/input.ts";
import type { State } from "../../../shared/games/trampoline/state.ts";
import type { Tuning } from "../../../shared/games/trampoline/tuning.ts";
import type { Frame } from "../contract.ts";

export type ShowFrame = Frame<State, Input, Tuning>;
