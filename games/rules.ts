/** The built-in games, in the order in which they are offered. */

import type { Game } from "fieldhouse/rules";
import { airHockey } from "./air-hockey/rules/game.ts";
import { baseball } from "./baseball/rules/game.ts";
import { rowing } from "./rowing/rules/game.ts";
import { trampoline } from "./trampoline/rules/game.ts";
import { volleyball } from "./volleyball/rules/game.ts";

export const GAMES: readonly Game[] = [
  airHockey,
  volleyball,
  rowing,
  trampoline,
  baseball,
];
