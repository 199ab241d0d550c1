import { expect, test } from "vitest";
import { MAX_DOCUMENT_BYTES } from "../../../../server/records/players/document-queries.ts";
import { createPlayers } from "../../../../server/records/players/players.ts";
import { DEFAULT_SETTINGS } from "../../../../shared/protocol/profile.ts";
import { board, career, enrolled, play, row } from "../results/matches.ts";
import { freshLocation, newSecret, testStore } from "../../store/harness.ts";

test("a first visit makes one player, however many requests arrive at once", async () => {
  const players = createPlayers(await testStore());
  const secret = newSecret();
  const [first, second] = await Promise.all([players.identify(secret), players.identify(secret)]);
  expect(first.name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect([second, await players.identify(secret)]).toEqual([first, first]);
  expect((await players.identify(newSecret())).id).not.toBe(first.id);
});

test("name, character and settings are there at once, and after a restart", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  const players = createPlayers(store);
  const secret = newSecret();
  const { id } = await players.identify(secret);
  const name = "'; -- 山田 🏒";
  const character = { body: 1, colour: 2, hat: 3, stick: 4 };
  const settings = { ...DEFAULT_SETTINGS, leftHanded: true };
  for (const changes of [{ name }, { character }, {}, { settings }]) players.update(id, changes);
  expect(await players.identify(secret)).toEqual({ id, name, character, settings });
  await store.close();

  const later = createPlayers(await testStore(location));
  expect(await later.identify(secret)).toEqual({ id, name, character, settings });
  expect(store.health().droppedWrites).toBe(0);
});

test("deleting a player takes their name off every match and board", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  await row(store, [ann], 100);
  await row(store, [ann, bob], 200);
  await play(store, [[ann], [bob]], [7, 0]);
  await store.write("saveDocument", { playerId: ann, game: "regatta", key: "team", value: 1 });
  await createPlayers(store).delete(ann);

  expect(await career(store, ann)).toBeNull();
  expect(await store.read("documents", { playerId: ann, game: "regatta" })).toEqual([]);
  const { entries } = await board(store, "lake");
  expect(entries).toMatchObject([{
    value: 200,
    crew: [{ player: null }, { player: { id: bob } }],
  }]);
  const left = [await career(store, bob), await board(store, "rating")];
  expect(left[0].matches).toHaveLength(2);
  expect(JSON.stringify(left)).not.toContain(ann);
});

test("a player who deletes themselves in mid-match stays deleted, and the result counts", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  await createPlayers(store).delete(ann);
  const { ratings } = await play(store, [[ann], [bob]], [0, 7]);
  expect(ratings).toEqual([null, { before: 1000, after: 1069 }]);
  expect(await career(store, ann)).toBeNull();
});

test("documents are kept by player and game, within limits that lose nothing", async () => {
  const store = await testStore();
  const [playerId, other] = await enrolled(store, 2);
  const shelf = { playerId, game: "regatta" };
  const save = (key, value) => store.attempt("saveDocument", { ...shelf, key, value });
  const keys = Array.from({ length: 32 }, (_, number) => `team-${number}`);
  expect(new Set(await Promise.all(keys.map((key) => save(key, 0))))).toEqual(new Set(["saved"]));

  expect(await save("one-more", 0)).toBe("too-many");
  expect(await save("team-0", { name: "Ünïted\0" })).toBe("saved");
  expect(await save("team-0", "é".repeat(MAX_DOCUMENT_BYTES / 2))).toBe("too-large");
  const { value } = await store.read("document", { ...shelf, key: "team-0" });
  expect(value).toEqual({ name: "Ünïted\0" });
  expect(await store.read("documents", { ...shelf, playerId: other })).toEqual([]);
  expect(await store.read("documents", { ...shelf, game: "other" })).toEqual([]);

  await store.attempt("deleteDocument", { ...shelf, key: "team-1" });
  expect(await save("one-more", 0)).toBe("saved");
});
