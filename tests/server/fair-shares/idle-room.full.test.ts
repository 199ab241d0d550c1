import { spawn } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../../client/net/new-room.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { environment, ROOT } from "../../support/server-process.ts";
import { enter, stranger, until } from "../../support/visitors.ts";
import { scratchDirectory } from "../store/harness.ts";

async function startFastServer() {
  const [clock, main] = [
    join(import.meta.dirname, "fast-clock.ts"),
    join(ROOT, "dist/server/main.js"),
  ];
  const child = spawn(process.execPath, [
    "run",
    "-A",
    "--no-config",
    "--preload",
    clock,
    main,
    "serve",
  ], {
    env: environment({ DATA_DIR: scratchDirectory() }),
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => output += text);
  return `http://127.0.0.1:${await until(() => output.match(/localhost:(\d+)\n/)[1])}`;
}

test("a real server warns a lobby in which nobody acts, and then closes it for good", async () => {
  const caller = stranger(await startFastServer());
  const code = await createRoom(caller, { game: "air-hockey" });
  const { client, status } = await enter(caller, code);
  // A page pings every two seconds of the server's time, which shows that it is still connected.
  const pings = setInterval(() => client.send(Up.ping, 0), 30);
  onTestFinished(() => clearInterval(pings));
  const news = new Set();
  client.party.subscribe((party) => news.add(party.news));

  await until(() => expect(status.value.reason).toBe("ended"), 180_000);
  expect([...news]).toContainEqual(expect.stringMatching(/closes in 1 minute/));
  await until(async () => expect((await enter(caller, code)).status.value.reason).toBe("ended"));
});
