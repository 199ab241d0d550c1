/** Runs the guide's two server parts as they are printed. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { game } from "../../kit/starter/rules/game.ts";
import { catalogueOf } from "../../server/games/catalogue.ts";
import { Device } from "../server/scenes/device.ts";
import { copyOfGame } from "../support/added-game.ts";
import { openServerPart } from "../support/server-part.ts";
import { ROOT } from "../support/server-process.ts";

const guide = readFileSync(join(ROOT, "docs/adding-a-game.md"), "utf8");

async function serverPartWith(field) {
  const [, code] = [...guide.matchAll(/```ts\n([^]*?)```/g)]
    .find(([block]) => block.includes("ServerGame") && block.includes(`${field}:`));
  const { folder, remove } = copyOfGame();
  onTestFinished(remove);
  writeFileSync(join(folder, "server.ts"), code);
  return (await import(join(folder, "server.ts"))).server;
}

test("a seat's menu opens, and gives its command", async () => {
  const { seatScenes } = await serverPartWith("seatScenes");
  const [device, commands] = [new Device(), []];
  const seat = { scenes: device.host, menuOpen: true, command: (...order) => commands.push(order) };
  const refresh = seatScenes(seat);
  refresh();
  device.press("Heavy");
  refresh();
  expect([commands, device.scene]).toEqual([[["pick", 1]], null]);
});

test("a course is checked, rated by a job, and kept", async () => {
  const catalogue = catalogueOf([{ game, server: await serverPartWith("routes") }]);
  const { call } = await (await openServerPart(game.card.id, catalogue)).newPlayer();
  await expect(call("PUT course", { holes: "many" })).rejects.toMatchObject({ status: 400 });
  await call("PUT course", { holes: [3, 4] });
  expect(await call("GET course")).toEqual({ holes: [3, 4], par: 7 });
});
