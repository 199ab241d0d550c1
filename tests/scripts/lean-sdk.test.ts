import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { leanSdk } from "../../scripts/lean-sdk.ts";
import { versionConstants } from "../../scripts/versions.ts";
import { key, useOwnServer } from "../server/colyseus/own-server.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { ROOT } from "../support/server-process.ts";

const { stranger } = useOwnServer();

/** What a phone downloads of the netcode. An import that the stand-in lacks fails the build. */
async function bundle(plugins) {
  const entry = join(scratchDirectory(), "entry.js");
  const exportAll = (path) => `export * from ${JSON.stringify(join(ROOT, "client/net", path))};`;
  writeFileSync(entry, exportAll("room-socket.ts") + exportAll("new-room.ts"));
  const [{ output: [{ code }] }] = await build({
    configFile: false,
    logLevel: "error",
    root: ROOT,
    define: versionConstants(),
    plugins,
    build: { write: false, lib: { entry, formats: ["iife"], name: "lean" } },
  });
  return code;
}

test("the SDK that browsers get has no schema library, and still joins a room", async () => {
  const [code, whole] = await Promise.all([bundle([leanSdk()]), bundle([])]);
  expect(whole.length - code.length).toBeGreaterThan(50_000);

  const { createRoom, RoomSocket } = new Function(`${code}; return lean;`)();
  const caller = stranger();
  const room = await createRoom(caller, { game: "air-hockey" });
  const socket = new RoomSocket(caller, room, { deviceKey: key() });
  onTestFinished(() => socket.leave());
  await vi.waitFor(() => expect(socket.client.party.value?.code).toBe(room), { timeout: 30_000 });
});
