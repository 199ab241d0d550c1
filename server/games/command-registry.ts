/** Games' own commands. They are listed apart from `ServerGame`s, so that the CLI loads no server. */

import type { Command } from "commander";
import { playCommand } from "../../games/baseball/server/play-command.ts";

export const GAME_COMMANDS: readonly Command[] = [playCommand()];
