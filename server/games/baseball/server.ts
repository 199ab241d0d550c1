import type { ServerGame } from "../contract.ts";
import { playCommand } from "./play-command.ts";

export const server: ServerGame = {
  id: "baseball",
  commands: [playCommand()],
};
