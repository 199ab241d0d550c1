import { expect, test, vi } from "vitest";
import { LEASE_MS } from "../../../../server/records/saved-rooms/lease-queries.ts";
import { Lease } from "../../../../server/room/lease.ts";
import { KEPT_MS } from "../../../../server/records/saved-rooms/room-queries.ts";
import { createResults } from "../../../../server/records/results/results.ts";
import { StoreUnavailable } from "../../../../server/store/faults.ts";
import { findGame } from "../../../support/games.ts";
import { freshLocation, query, testStore } from "../../store/harness.ts";

const CODE = "BCDF";
/** As far ahead as still counts, which gives a slow test twice the lease's length. */
const FRESH = () => Date.now() + LEASE_MS;
const HOUR_MS = 60 * 60 * 1000;
const EXPIRED = () => Date.now() - LEASE_MS - 1;

/** The first of three servers has saved a room. */
async function servers() {
  const location = await freshLocation();
  const store = await testStore(location);
  const lost = vi.fn();
  const [first, second, third] = [lost, () => {}, () => {}].map((onLost) =>
    new Lease(store, onLost)
  );
  const save = ({ id, store }, saved) =>
    store.write("saveRooms", { leaseId: id, saves: [{ code: CODE, matchId: null, saved }] });
  const claim = ({ id, store }) => store.write("claimRoom", { code: CODE, leaseId: id });
  const renewedAt = (time) => query(location, `update leases set "renewedAt" = ${time}`);
  const standing = () => store.read("roomStanding", CODE);
  await save(first, "one");
  return { location, store, first, second, third, lost, save, claim, renewedAt, standing };
}

test("a room cannot be taken or overwritten while its lease is good", async () => {
  const { first, second, save, claim, renewedAt, standing } = await servers();
  await renewedAt(FRESH());
  expect([await standing(), await claim(second)]).toEqual(["held", null]);
  await save(second, "two");
  first.giveUp();
  expect([await standing(), await claim(second)]).toEqual(["waiting", { saved: "one", log: null }]);
});

test("of two servers that claim a dead one's room, one gets it", async () => {
  const { second, third, claim, renewedAt } = await servers();
  await renewedAt(EXPIRED());
  expect((await Promise.all([claim(second), claim(third)])).filter(Boolean)).toHaveLength(1);
});

test("a stale owner's result is refused, and it is told once", async () => {
  const { location, first, second, lost, save, claim, renewedAt } = await servers();
  await renewedAt(EXPIRED());
  await claim(second);
  const start = {
    ...{ id: "match", game: findGame("air-hockey"), setup: { sides: [0, 1], options: {} } },
    ...{ seats: [{ bot: "easy" }, { bot: "easy" }], kind: "practice", startedAt: 0 },
  };
  const outcome = { ranks: [0, 1], scores: [7, 0], unit: "points" };
  const end = { outcome, ticks: 1, irregularities: [], leavers: [], covered: [] };
  const late = [createResults(first.store).record(start, end), save(first, "stale")];
  await Promise.all(late.map((write) => expect(write).rejects.toThrow(StoreUnavailable)));
  expect(lost).toHaveBeenCalledOnce();
  expect(await query(location, "select id from matches")).toEqual([]);
  expect(await query(location, "select saved from rooms")).toEqual([{ saved: "one" }]);
  await createResults(second.store).record(start, end);
  expect(await query(location, "select id from matches")).toEqual([{ id: "match" }]);
});

test("no lease runs out just because the store was away", async () => {
  const { store, second, claim, renewedAt } = await servers();
  await renewedAt(EXPIRED());
  await store.write("touch", FRESH());
  expect(await claim(second)).toBeNull();
});

test("a lease or an outage from before the clock was set back holds no room", async () => {
  const { store, second, claim, renewedAt, standing } = await servers();
  await renewedAt(Date.now() + HOUR_MS);
  await store.write("touch", Date.now() + HOUR_MS);
  expect([await standing(), await claim(second)]).toEqual(["waiting", { saved: "one", log: null }]);
});

test("a server that has given up its lease does not think that it was taken for dead", async () => {
  const { first, lost, save } = await servers();
  first.giveUp();
  await expect(save(first, "late")).rejects.toThrow(StoreUnavailable);
  await first.renew();
  expect(lost).not.toHaveBeenCalled();
});

test("the sweep takes a room that has long been without a server, and no other", async () => {
  const { store, renewedAt, standing } = await servers();
  const later = Date.now() + 2 * KEPT_MS;
  await renewedAt(later);
  await store.write("sweepRooms", later);
  await renewedAt(FRESH());
  expect(await standing()).toBe("held");
  await renewedAt(EXPIRED());
  await store.write("sweepRooms", Date.now());
  expect(await standing()).toBe("waiting");
  await store.write("sweepRooms", later);
  expect(await standing()).toBe("unknown");
});
