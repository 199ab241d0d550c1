import type { ServerGame } from "fieldhouse/server";
import { seatScenes } from "./dugout/seat-scenes.ts";
import { describeDocuments } from "./seasons/describe.ts";
import { openFixture } from "./seasons/fixtures.ts";
import { routes } from "./seasons/routes.ts";

export const server: ServerGame = {
  id: "baseball",
  seatScenes,
  openFixture,
  routes,
  describeDocuments,
};
