import { MAX_DOCUMENT_BYTES, MAX_DOCUMENTS_PER_GAME } from "fieldhouse/server";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { visit } from "../../server/seasons/visit.ts";
import { championOf } from "../../rules/season/bracket.ts";
import { MOST_SEASONS, MOST_SKIPPED, MOST_TEAMS } from "../../rules/season/clubhouse.ts";
import { leaderboards } from "../../rules/season/leaders.ts";
import { standingOf } from "../../rules/season/standings.ts";
import { customTeam, openClubhouse, play, RULES } from "./clubhouse.ts";

const secondInning = ({ inning }) => inning === 2;

test("a team is tidied, saved with its player alone, changed and deleted", async () => {
  const { call, newPlayer } = await openClubhouse();
  await call("PUT teams", customTeam({ town: "  Far   Away ", short: "fa" }));
  expect((await call("GET clubhouse")).teams).toMatchObject([{ town: "Far Away", short: "FA" }]);
  await call("PUT teams", customTeam({ name: "<b>Kites" }));

  const other = await newPlayer();
  await other.call("DELETE teams/custom-a");
  await expect(other.begin({ team: "custom-a" })).rejects.toThrow(/no such team/);
  expect((await call("GET clubhouse")).teams).toMatchObject([{ name: "<b>Kites" }]);
  await call("DELETE teams/custom-a");
  expect((await call("GET clubhouse")).teams).toEqual([]);
});

test("a bad request is told what is wrong, and changes nothing", async () => {
  const { call, begin, documents } = await openClubhouse();
  await call("PUT teams", customTeam());
  const id = await begin();
  const before = await documents();
  for (
    const [route, body, fault] of [
      ["PUT teams", customTeam({ name: " " }), /"name"/],
      ["PUT teams", customTeam({ id: "otters" }), /"id"/],
      ["PUT teams", [], /A team/],
      ["PUT single", { team: "otters", opponent: "otters", atHome: true, rules: RULES }, /itself/],
      [
        "POST seasons",
        { team: "otters", format: "short", rules: { ...RULES, innings: 4 } },
        /innings/,
      ],
      [`POST seasons/${id}/skips`, { day: 0, games: MOST_SKIPPED + 1 }, /games/],
      [`POST seasons/${id}/skips`, { day: 0, games: 0 }, /games/],
      ["GET seasons/nothing", undefined, /no such season/],
    ]
  ) await expect(call(route, body)).rejects.toThrow(fault);
  expect(await documents()).toEqual(before);
});

test("past the limits nothing more is made, and what is there can still be changed", async () => {
  expect(MOST_TEAMS + 3 * (MOST_SEASONS + 1)).toBeLessThanOrEqual(MAX_DOCUMENTS_PER_GAME);
  const { call, begin } = await openClubhouse();
  for (let n = 0; n < MOST_TEAMS; n++) await call("PUT teams", customTeam({ id: `custom-${n}` }));
  await expect(call("PUT teams", customTeam())).rejects.toThrow(/keep 10 teams/);
  await call("PUT teams", customTeam({ id: "custom-0" }));
  const tries = await Promise.allSettled(Array.from({ length: MOST_SEASONS + 2 }, () => begin()));
  expect(tries.filter(({ value }) => value)).toHaveLength(MOST_SEASONS);
});

test("a season keeps its custom team, in the chosen club's place, after the team is deleted", async () => {
  const { call, begin, open } = await openClubhouse();
  await call("PUT teams", customTeam());
  const id = await begin({ team: "custom-a", replaces: "herons", format: "wildCard" });
  await call("DELETE teams/custom-a");
  expect((await call(`GET seasons/${id}`)).season.club).toBe(3);
  const { sheet, side } = await open(`${id}.0`);
  expect(sheet.teams[side]).toEqual(customTeam());
});

test("the same skip from two tabs happens once", async () => {
  const { call, begin } = await openClubhouse();
  const id = await begin();
  const skip = () => call(`POST seasons/${id}/skips`, { day: 0, games: 2 });
  const answers = await Promise.allSettled([skip(), skip()]);
  expect(answers.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(["moved-on"]);
  expect((await call(`GET seasons/${id}`)).season.day).toBe(2);
});

test("a game is left, resumed and counted, and the room left behind undoes nothing", async () => {
  const { call, begin, open, documents } = await openClubhouse();
  const id = await begin();
  const left = play(await open(`${id}.0`), 1, secondInning);
  expect(await call(`GET seasons/${id}`)).toMatchObject({ season: { day: 0 }, book: left.book });

  const resumed = await open(`${id}.0`);
  expect(resumed).toMatchObject({
    sheet: { resume: left.book },
    home: `/games/baseball/season?id=${id}`,
  });
  play(resumed, 2, ({ inning }) => inning === 3);
  left.save();
  expect((await call(`GET seasons/${id}`)).book.inning).toBe(3);

  const { book } = play(await open(`${id}.0`), 3);
  const view = await call(`GET seasons/${id}`);
  expect(view).toMatchObject({ season: { day: 1, latest: { book } }, book: null });
  expect(view.season.runs[0][0]).toBe(book.clubs[resumed.side].runs);
  expect(await documents()).toHaveLength(1);
});

test("a game finished in two tabs counts once, and a late tab leaves the next game be", async () => {
  const { call, begin, open } = await openClubhouse();
  const id = await begin();
  const [first, second] = [await open(`${id}.0`), await open(`${id}.0`)];
  const { book } = play(first, 1);
  const next = play(await open(`${id}.1`), 2, secondInning);
  expect(await play(second, 3).save()).toBe("superseded");
  expect(await call(`GET seasons/${id}`)).toMatchObject({
    season: { day: 1, latest: { book } },
    book: next.book,
  });
  await expect(open(`${id}.0`)).rejects.toThrow(/over/);
});

test("a ticket is no good to another player, and a deleted season stays deleted", async () => {
  const { call, begin, open, newPlayer, documents } = await openClubhouse();
  const id = await begin();
  await expect((await newPlayer()).open(`${id}.0`)).rejects.toMatchObject({ status: 404 });
  const fixture = await open(`${id}.0`);
  await call(`DELETE seasons/${id}`);
  play(fixture, 1, secondInning);
  expect((await call("GET clubhouse")).seasons).toEqual([]);
  expect(await documents()).toEqual([]);
});

test("a single game has the chosen teams, ground and rules, and keeps its result", async () => {
  const { call, open } = await openClubhouse();
  await call("PUT teams", customTeam());
  const rules = { innings: 3, designatedHitter: true };
  const { id } = await call("PUT single", {
    team: "custom-a",
    opponent: "yetis",
    atHome: true,
    rules,
  });
  const fixture = await open(`${id}.0`);
  expect(fixture).toMatchObject({
    side: 1,
    options: { innings: "3", hitter: "designated" },
    sheet: { home: 1, teams: [{ id: "yetis" }, { id: "custom-a" }] },
  });
  const { book } = play(fixture, 1);
  expect((await call("GET clubhouse")).single.book).toEqual(book);
  await expect(open(`${id}.0`)).rejects.toThrow(/over/);
});

test("a result is kept when the store closes straight after it, and an outage is explained", async () => {
  const { store, elsewhere, call, begin, open } = await openClubhouse();
  const id = await begin();
  const { book } = play(await open(`${id}.0`), 1);
  await store.close();
  await expect(call("GET clubhouse")).rejects.toMatchObject({ reason: "store-down" });
  await expect(open(`${id}.0`)).rejects.toMatchObject({ status: 503 });
  const season = await visit(await elsewhere(), (locker) => locker.get("season", id));
  expect(season.latest.book).toEqual(book);
});

test("documents of version 1 open, and their games can be carried on", async () => {
  const { player, call, open, documents } = await openClubhouse();
  const file = new URL("../fixtures/documents-v1.json", import.meta.url);
  for (const { key, value } of JSON.parse(readFileSync(file, "utf8"))) {
    await player.documents.save(key, value);
  }
  const { teams, single, seasons: [{ season }] } = await call("GET clubhouse");
  expect(teams).toMatchObject([{ name: "Pilots" }]);
  expect(standingOf(season, season.club)).toMatchInlineSnapshot(`
    {
      "club": 15,
      "difference": 40,
      "losses": 79,
      "streak": 2,
      "wins": 81,
    }
  `);
  expect(leaderboards(season.totals.regular, 9).map(({ leaders }) => leaders[0].figure).join(" "))
    .toMatchInlineSnapshot(`".340 67 168 2.45 20 284"`);
  for (const ticket of [`${single.game.id}.0`, `${season.id}.${season.day}`]) {
    const fixture = await open(ticket);
    expect(fixture.sheet.resume.inning).toBe(2);
    play(fixture, 1, ({ inning }) => inning === 3);
  }

  let { day } = season;
  for (let view = { season }; championOf(view.season) === null; day = view.season.day) {
    view = await call(`POST seasons/${season.id}/skips`, { day, games: MOST_SKIPPED });
  }
  // That was a whole 162-game season, which is as large as a document gets.
  const sizes = (await documents()).map(({ value }) => JSON.stringify(value).length);
  expect(Math.max(...sizes)).toBeLessThan(MAX_DOCUMENT_BYTES * 0.75);
});

test("documents from a newer version are refused, and left as they are", async () => {
  const { player, call, documents } = await openClubhouse();
  const value = { version: 2, content: {} };
  await player.documents.save("playing/x.0", value);
  await expect(call("GET clubhouse")).rejects.toThrow(/newer/);
  expect(await documents()).toMatchObject([{ value }]);
});
