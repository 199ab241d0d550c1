import type { ServerGame } from "../contract.ts";
import { seatScenes } from "./dugout/seat-scenes.ts";
import { playCommand } from "./play-command.ts";

export const server: ServerGame = {
  id: "baseball",
  seatScenes,
  commands: [playCommand()],
};
