import type { ServerGame } from "fieldhouse/server";
import { advance } from "../rules/season/advance.ts";
import { seatScenes } from "./dugout/seat-scenes.ts";
import { describeDocuments } from "./seasons/describe.ts";
import { playCommand } from "./play-command.ts";
import { openFixture } from "./seasons/fixtures.ts";
import { routes } from "./seasons/routes.ts";

export const server: ServerGame = {
  seatScenes,
  openFixture,
  routes,
  describeDocuments,
  jobs: { advance },
  commands: () => [playCommand()],
};
