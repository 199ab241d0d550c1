import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../../client/net/new-room.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { copyOfGame } from "../../support/added-game.ts";
import { startSingleServer } from "../../support/cluster.ts";
import { ROOT } from "../../support/server-process.ts";
import { enter, stranger, until } from "../../support/visitors.ts";

test("a fault's log line has its message, and a stack that names the source's lines", async () => {
  const game = copyOfGame();
  onTestFinished(game.remove);
  const fault = 'if (tick.tuning.grip === 7) throw new Error("The raft sank.");';
  game.edit("rules/bout.ts", "if (state.over) return;", `${fault} $&`);
  expect(game.build().status).toBe(0);
  const server = await startSingleServer({ GAMES: game.folder });

  const caller = stranger(server.url);
  const plan = { game: "my-game", startAtOnce: true, tuning: { grip: 7 } };
  const { client, code } = await enter(caller, await createRoom(caller, plan));
  await until(() => expect(client.match.value).not.toBeNull());
  client.send(Up.watch, client.match.value.id);

  const line = await until(() => JSON.parse(server.output.match(/.*ended on a fault.*\n/)[0]));
  expect(line.message).toMatch(new RegExp(`${code}.* ended on a fault: .*The raft sank`));
  const [, file, row] = line.properties.error.stack.match(/(shared\/sim\/[\w-]+\.ts):(\d+)/);
  expect(readFileSync(join(ROOT, file), "utf8").split("\n")[row - 1]).toContain("step");
});
