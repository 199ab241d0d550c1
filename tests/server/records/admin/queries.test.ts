import { expect, test } from "vitest";
import { PAGE_ROWS } from "../../../../server/records/admin/name-search.ts";
import { board, career, enrolled, NOW, row } from "../results/matches.ts";
import { freshLocation, query, testStore } from "../../store/harness.ts";

const find = (store, search, onlyBanned = false) =>
  store.read("findPlayers", { search, onlyBanned });

test("a player is found by part of a name, by number or by id, and a wildcard is text", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  await store.write("moderatePlayer", { id: ann, name: "Ann 100%" });
  await store.write("moderatePlayer", { id: bob, name: "Bob", bannedAt: NOW });
  const idsFor = async (...search) => (await find(store, ...search)).map(({ player }) => player.id);

  expect(await idsFor("")).toEqual([bob, ann]);
  for (const search of ["aNN", "%", "#1", "Ann 100% #1", ann]) {
    expect(await idsFor(search)).toEqual([ann]);
  }
  expect(await idsFor("B_b")).toEqual([]);
  expect(await idsFor("", true)).toEqual([bob]);
  expect(await store.write("moderatePlayer", { id: "nobody", name: "Cy" })).toBe(false);
});

test("a name is found in any case and script, with or without its accents", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  // The rows are as the first release wrote them. The wanted ones end a page and begin the next.
  await query(
    location,
    `with recursive counted(n) as (select 1 union all select n + 1 from counted where n <= ${PAGE_ROWS})
    insert into players (id, name, character, settings, "createdAt")
    select 'p' || n, case n when 1 then 'Иван Émile' when 2 then 'Οδυσσέας Groß' else 'Ann' end,
      '{}', '{}', 0 from counted`,
  );
  const namesFor = async (search) => (await find(store, search)).map(({ player }) => player.name);

  for (const search of ["иван", "émile", "ÉMILE", "e\u0301mile", "emile", " ИВАН  Émile "]) {
    expect(await namesFor(search)).toEqual(["Иван Émile"]);
  }
  for (const search of ["ΟΔΥΣ", "οδυσσεας", "gross"]) {
    expect(await namesFor(search)).toEqual(["Οδυσσέας Groß"]);
  }
  expect(await namesFor("ann")).toHaveLength(20);
  expect(await namesFor("ивана")).toEqual([]);
});

test("a removed score leaves every board for its whole crew, and no other does", async () => {
  const store = await testStore();
  const [ann, bob, cy] = await enrolled(store, 3);
  await row(store, [ann, bob], 1000, { id: "too-good" });
  await row(store, [cy], 60_000);
  expect((await find(store, ann))[0].scores).toMatchObject([{ matchId: "too-good", value: 1000 }]);

  await store.write("removeScore", { playerId: ann, matchId: "too-good" });
  for (const period of ["day", "week", "all"]) {
    expect((await board(store, "lake", { period })).entries).toMatchObject([{ value: 60_000 }]);
  }
  expect(await career(store, bob)).toMatchObject({ bests: [], matches: [{ best: false }] });
});
