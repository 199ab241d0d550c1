import type { Input } from "../../../shared/games/volleyball/input.ts";
import type { State } from "../../../shared/games/volleyball/state.ts";
import type { Tuning } from "../../../shared/games/volleyball/tuning.ts";
import type { Frame } from "../contract.ts";

export type VolleyFrame = Frame<State, Input, Tuning>;
