import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test, vi } from "vitest";
import { catalogueOf } from "../../../server/games/catalogue.ts";
import { recordsRoutes } from "../../../server/http/records-routes.ts";
import { createPlayers } from "../../../server/records/players/players.ts";
import { enrolled, GAME, play, row, secretOf } from "../records/results/matches.ts";
import { newSecret, testStore } from "../store/harness.ts";

const [ANN, BOB, CAT] = [0, 1, 2].map(secretOf);

async function serve(game = GAME) {
  const store = await testStore();
  const server = express()
    .use(
      express.json(),
      recordsRoutes(store, createPlayers(store), {
        catalogue: catalogueOf([game].map((game) => ({ game }))),
        sharedOrigin: () => "http://party.test",
      }),
    )
    .use(({ status = 500, message }, _request, response, _next) =>
      response.status(status).json({ error: message })
    )
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());

  async function call(secret, route, body?) {
    const [method, path] = route.split(" ");
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      method,
      headers: {
        "content-type": "application/json",
        ...(secret && { authorization: `Bearer ${secret}` }),
      },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }
  return { store, call };
}

test("a first visit has a page of its own straight away", async () => {
  const { call } = await serve();
  const { body } = await call(ANN, "GET /players/me");
  expect(body).toMatchObject({ own: true, matchCount: 0, matches: [] });
  expect((await call(ANN, "GET /me")).body.id).toBe(body.player.id);
});

test("a rename is tidied, a bad one changes nothing, and equal names differ by number", async () => {
  const { call } = await serve();
  expect((await call(ANN, "PUT /me/name", { name: " Sam " })).body.name).toBe("Sam");
  const refused = await call(ANN, "PUT /me/name", { name: "\u200b" });
  expect(refused).toEqual({ status: 400, body: { error: expect.stringMatching(/invisible/) } });
  await call(BOB, "PUT /me/name", { name: "Sam" });

  const ann = (await call(ANN, "GET /players/me")).body.player;
  const bob = (await call(BOB, "GET /players/me")).body.player;
  expect([ann.name, bob.name]).toEqual(["Sam", "Sam"]);
  expect(ann.number).not.toBe(bob.number);
});

test("a link moves a player to another device, once", async () => {
  const { call } = await serve();
  const ann = (await call(ANN, "PUT /me/name", { name: "Ann" })).body;
  const passerBy = (await call(BOB, "GET /me")).body;
  const link = (await call(ANN, "POST /transfers")).body;
  expect(link.origin).toBe("http://party.test");

  const preview = await call(BOB, "POST /transfers/preview", link);
  expect(preview.body).toMatchObject({ incoming: { name: "Ann" }, replaced: null });
  const claims = await Promise.all([1, 2].map(() => call(BOB, "POST /transfers/claim", link)));
  expect(claims.map(({ status }) => status).sort()).toEqual([200, 410]);
  expect((await call(CAT, "POST /transfers/claim", link)).status).toBe(410);
  expect((await call(BOB, "GET /me")).body).toEqual(ann);
  expect((await call(ANN, "GET /me")).body).toEqual(ann);
  expect((await call(null, `GET /players/${passerBy.id}`)).status).toBe(404);
});

test("a link warns of a player that it would replace, and leaves their record", async () => {
  const { store, call } = await serve();
  const [, bob] = await enrolled(store, 2);
  await row(store, [bob], 100);
  const link = (await call(ANN, "POST /transfers")).body;
  expect((await call(BOB, "POST /transfers/preview", link)).body.replaced.id).toBe(bob);
  await call(BOB, "POST /transfers/claim", link);
  expect((await call(BOB, `GET /players/${bob}`)).body).toMatchObject({
    own: false,
    matchCount: 1,
  });
});

test("a link dies when a newer one is made, and after ten minutes", async () => {
  const { call } = await serve();
  const older = (await call(ANN, "POST /transfers")).body;
  const newer = (await call(ANN, "POST /transfers")).body;
  expect((await call(BOB, "POST /transfers/claim", older)).status).toBe(410);

  vi.setSystemTime(Date.now() + 10 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect((await call(BOB, "POST /transfers/preview", newer)).status).toBe(410);
  expect((await call(BOB, "POST /transfers/claim", newer)).status).toBe(410);
});

test("only its own players are given the link to a private match's replay", async () => {
  const { store, call } = await serve();
  const [ann, bob] = await enrolled(store, 2);
  await play(store, [[ann], [bob]], [7, 0], {
    id: "private-replay",
    kind: "private",
    recorded: true,
  });
  await play(store, [[ann], [bob]], [7, 0], { id: "public-replay", recorded: true });
  for (const path of [`/players/${ann}`, `/players/${ann}/matches`]) {
    const seenBy = async (secret) => JSON.stringify((await call(secret, `GET ${path}`)).body);
    expect(await seenBy(ANN)).toContain("private-replay");
    for (const stranger of [CAT, null]) {
      expect(await seenBy(stranger)).toContain("public-replay");
      expect(await seenBy(stranger)).not.toContain("private-replay");
    }
  }
});

test("a leaderboard is open to anyone, and shows a caller their own place", async () => {
  const { store, call } = await serve();
  const [ann] = await enrolled(store, 1);
  await row(store, [ann, "bot"], 100, { at: Date.now() });
  const path = "GET /leaderboards/regatta/lake?period=all&bots=true";
  expect((await call(null, path)).body).toMatchObject({ entries: [{ value: 100 }], own: null });
  expect((await call(ANN, path)).body.own.rank).toBe(1);
  expect((await call(ANN, "GET /leaderboards/regatta/lake")).body.entries).toEqual([]);
});

test("an export has all that is kept of a player, and deleting leaves nothing", async () => {
  const { store, call } = await serve();
  const [ann, bob] = await enrolled(store, 2);
  await play(store, [[ann], [bob]], [100, 200], { id: "race", recorded: true, course: "lake" });
  await store.write("saveDocument", { playerId: ann, game: "regatta", key: "team", value: [1] });
  const { body } = await call(ANN, "GET /me/export");
  expect(body).toMatchObject({
    player: { id: ann, settings: { vibration: true } },
    ratings: [{ game: "regatta", wins: 1 }],
    matches: [{ replay: "/replay/race", outcome: { scores: [100, 200] } }],
    documents: [{ key: "team", value: [1] }],
  });
  expect(body.standings).toHaveLength(6);

  expect((await call(ANN, "DELETE /me")).status).toBe(200);
  expect((await call(BOB, `GET /players/${ann}`)).status).toBe(404);
});

test("a bad request is told what is wrong", async () => {
  const { call } = await serve();
  for (
    const [secret, route, status, error] of [
      [null, "DELETE /me", 401, /secret/],
      ["short", "GET /me", 401, /secret/],
      [ANN, "PUT /me/name", 400, /expected/],
      [ANN, "GET /players/%00", 404, /no such player/],
      [null, "GET /players/me", 404, /no such player/],
      [ANN, "GET /players/me/matches?page=-1", 400, /^page/],
      [ANN, "GET /leaderboards/chess/rating", 404, /no such leaderboard/],
      [ANN, "GET /leaderboards/regatta/sea", 404, /no such leaderboard/],
      [ANN, "GET /leaderboards/regatta/lake?period=year", 400, /^period/],
    ]
  ) {
    expect(await call(secret, route)).toEqual({
      status,
      body: { error: expect.stringMatching(error) },
    });
  }
});

test("without the store a visitor is still someone, and records say that they are away", async () => {
  const { store, call } = await serve();
  await store.close();
  expect((await call(newSecret(), "GET /me")).status).toBe(200);
  for (const route of ["GET /leaderboards/regatta/rating", "DELETE /me", "POST /transfers"]) {
    expect((await call(ANN, route)).status).toBe(503);
  }
});

test("a new edition of a board starts empty, and the earlier one stays on view", async () => {
  const boards = GAME.card.boards.map((board) => ({ ...board, edition: 2 }));
  const game = { card: { ...GAME.card, boards } };
  const { store, call } = await serve(game);
  const [ann] = await enrolled(store, 1);
  const lake = (query = "") => call(ANN, `GET /leaderboards/regatta/lake${query}`);

  await row(store, [ann], 100, { id: "old" });
  expect((await lake()).body).toEqual({ entries: [], own: null, edition: 2, latestEdition: 2 });
  const slower = await row(store, [ann], 150, { id: "new", game });
  expect(slower).toMatchObject({ bests: [0], listings: [{ board: "lake", period: "all" }] });
  expect((await lake()).body.entries).toMatchObject([{ value: 150, replay: "new" }]);
  expect((await lake("?edition=1")).body).toMatchObject({
    entries: [{ value: 100, replay: "old" }],
    own: { value: 100 },
    edition: 1,
  });
  expect((await call(ANN, "GET /players/me")).body.bests).toMatchObject([
    { board: "lake", edition: 2, value: 150 },
    { board: "lake", edition: 1, value: 100 },
  ]);
  const refusals = await Promise.all(["3", "0", "x"].map((edition) => lake(`?edition=${edition}`)));
  expect(refusals.map(({ status }) => status)).toEqual([404, 400, 400]);
});
