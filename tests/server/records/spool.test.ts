import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openServerStore } from "../../../server/cli/server-store.ts";
import { Spool } from "../../../server/records/spool.ts";
import { spooledServers } from "../../../server/store/spool-file.ts";
import { freshLocation, query, testStore } from "../store/harness.ts";

const leased = (name, argument) => ({
  name: "underLease",
  argument: { leaseId: "old", call: { name, argument } },
});
const saving = (code, saved) =>
  leased("saveRooms", { leaseId: "old", saves: [{ code, matchId: null, saved }] });
const ending = (scores) => [
  leased("beginReplay", {
    id: "match",
    heading: { startedAt: 0 },
    seats: [{ name: "Bot", bot: "easy", playerId: null }],
  }),
  leased("finishReplay", {
    id: "match",
    log: new DataView(new ArrayBuffer(3)),
    outcome: { scores },
  }),
];

async function stopAndStart(location, store, unwritten) {
  const spool = new Spool(location.dataDir, "a");
  spool.keep(unwritten);
  await spool.replay(store, "a");
  expect(readdirSync(location.dataDir).filter((name) => name.startsWith("spool"))).toEqual([]);
}

test("a room's spooled save is written only if its lease still stands", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  const givingUp = { name: "giveUpLease", argument: "old" };
  await stopAndStart(location, store, [saving("BCDF", "last"), givingUp]);
  await stopAndStart(location, store, [saving("BCDF", "stale")]);
  expect(await query(location, "select saved from rooms")).toEqual([{ saved: "last" }]);
});

test("of two endings of one match, the replay keeps the first", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  await stopAndStart(location, store, ending([1, 0]));
  await stopAndStart(location, store, ending([0, 1]));
  expect(await query(location, "select outcome from replays"))
    .toEqual([{ outcome: '{"scores":[1,0]}' }]);
});

test("a server writes its own spool and those of siblings that are gone, and leaves the rest", async () => {
  const location = await freshLocation();
  for (const name of ["a", "a-2", "a-3", "b"]) {
    new Spool(location.dataDir, name).keep([saving(name, "{}")]);
  }
  const cluster = { serverName: "a" };
  const store = await openServerStore({ ...location, cluster, siblings: new Map([["a-2", 1]]) });
  await store.close();
  await vi.waitFor(() => expect(spooledServers(location.dataDir).sort()).toEqual(["a-2", "b"]));
  expect(await query(location, "select code from rooms order by code"))
    .toEqual([{ code: "a" }, { code: "a-3" }]);
});
