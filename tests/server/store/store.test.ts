import { expect, test } from "vitest";
import { hashSecret } from "../../../server/records/players/secrets.ts";
import { StoreUnavailable } from "../../../server/store/faults.ts";
import { SCHEMA_VERSION } from "../../../server/store/migrate.ts";
import { openStore } from "../../../server/cli/open-store.ts";
import { enrolled, secretOf } from "../records/results/matches.ts";
import { freshLocation, query, testStore } from "./harness.ts";

const note = (playerId, key, value = 0) => ({ playerId, game: "regatta", key, value });
const notesOf = (store, playerId) => store.read("documents", { playerId, game: "regatta" });

test("an empty database is given today's tables", async () => {
  const store = await testStore();
  expect(await store.read("ping", null)).toEqual({ version: SCHEMA_VERSION });
  expect(store.health()).toMatchObject({ up: true, problem: null, queuedWrites: 0 });
});

test("writes of every kind keep their order, and a read sees them", async () => {
  const store = await testStore();
  const [ann] = await enrolled(store, 1);
  store.writeLater("saveDocument", note(ann, "a", 1));
  store.attempt("saveDocument", note(ann, "a", 2));
  store.write("saveDocument", note(ann, "a", 3));
  expect(await notesOf(store, ann)).toMatchObject([{ value: 3 }]);
  store.writeLater("saveDocument", note(ann, "a", 4));
  await store.flush();
  expect(await notesOf(store, ann)).toMatchObject([{ value: 4 }]);
});

test("a write that can never succeed fails alone", async () => {
  const store = await testStore();
  const [ann] = await enrolled(store, 1);
  const writes = [ann, "nobody", ann, ann].map((id, key) =>
    store.write("saveDocument", note(id, `${key}`)).catch(() => "failed")
  );
  expect(await Promise.all(writes)).toEqual(["saved", "failed", "saved", "saved"]);
  expect(await notesOf(store, ann)).toHaveLength(3);
  expect(store.health()).toMatchObject({ up: true, droppedWrites: 1 });
});

test("closing commits what is queued, and takes no more", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  const [ann] = await enrolled(store, 1);
  for (let value = 1; value <= 1100; value++) {
    store.writeLater("saveDocument", note(ann, "a", value));
  }
  await store.close();
  await expect(store.write("touch", 0)).rejects.toThrow(StoreUnavailable);
  expect(await notesOf(await testStore(location), ann)).toMatchObject([{ value: 1100 }]);
});

test("data from a newer version is refused, and left as it is", async () => {
  const location = await freshLocation();
  await (await testStore(location)).close();
  await query(location, "update schema set version = version + 1");
  await expect(openStore(location)).rejects.toThrow(/newer Fieldhouse.*untouched/);
  const [{ version }] = await query(location, "select version from schema");
  expect(version).toBe(SCHEMA_VERSION + 1);
});

test("a secret is stored only as its hash", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  await enrolled(store, 1);
  await store.flush();
  const rows = JSON.stringify(await query(location, "select * from devices, players"));
  expect(rows).toContain(hashSecret(secretOf(0)));
  expect(rows).not.toContain(secretOf(0));
});
