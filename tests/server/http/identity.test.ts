/** The cookie, the recovery code, and what a device loses or keeps when it changes hands. */

import { once } from "node:events";
import { Router } from "express";
import { describe, expect, onTestFinished, test } from "vitest";
import { createApp } from "../../../server/http/app.ts";
import { gameRoutes } from "../../../server/http/game-routes.ts";
import { recordsRoutes } from "../../../server/http/records-routes.ts";
import { LIMITS } from "../../../server/base/limits.ts";
import { createPlayers } from "../../../server/records/players/players.ts";
import { COOKIE_HEADER, OFFER_HEADER } from "../../../shared/protocol/identity.ts";
import { customTeam, RULES } from "../../../games/baseball/tests/server/clubhouse.ts";
import { CATALOGUE } from "../../support/games.ts";
import { enrolled, play, secretOf } from "../records/results/matches.ts";
import { freshLocation, newSecret, query, testStore } from "../store/harness.ts";

const [ANN, BOB, CAT] = [0, 1, 2].map(secretOf);
const bearer = (secret) => ({ authorization: `Bearer ${secret}` });
const offering = (secret) => ({ [OFFER_HEADER]: secret });

async function serve(location?, settings = {}) {
  location ??= await freshLocation();
  const store = await testStore(location);
  const players = createPlayers(store);
  const api = Router().use(
    gameRoutes({ catalogue: CATALOGUE, store }, players),
    recordsRoutes(store, players, { catalogue: CATALOGUE }),
  );
  const listener = createApp(settings, players, { api, operator: Router(), pages: Router() })
    .listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => void listener.close());

  /** `who` is a bearer's secret, or headers. */
  async function call(who, route, body?) {
    const [method, path] = route.split(" ");
    const response = await fetch(`http://127.0.0.1:${listener.address().port}/api${path}`, {
      method,
      headers: {
        "content-type": "application/json",
        ...typeof who === "string" ? bearer(who) : who,
      },
      body: JSON.stringify(body),
    });
    const setCookie = response.headers.get("set-cookie");
    return {
      status: response.status,
      body: await response.json(),
      setCookie,
      cookie: setCookie?.split(";")[0],
      state: response.headers.get(COOKIE_HEADER),
    };
  }
  const idOf = async (who) => (await call(who, "GET /me")).body.id;
  const codeOf = async (who) => (await call(who, "POST /me/recovery-code")).body.code;
  const linkOf = async (who) => (await call(who, "POST /transfers")).body;
  return { store, location, players, call, idOf, codeOf, linkOf };
}

describe("the cookie", () => {
  test("takes the secret that a page offers, then wins over offers, and is renewed", async () => {
    const { call, idOf } = await serve();
    const id = await idOf(ANN);
    const first = await call(offering(ANN), "GET /me");
    expect(first).toMatchObject({ body: { id }, state: null });
    expect(first.setCookie).toMatch(
      /^fieldhouse-\w+=\w{64}; Max-Age=34560000; Path=\/; Expires=[^;]+; HttpOnly; SameSite=Lax$/,
    );
    const { cookie } = first;
    expect((await call({ cookie, ...offering(ANN) }, "GET /me")).state).toBe("same");
    expect(await call({ cookie: `a=b; ${cookie}; c=d`, ...offering(BOB) }, "GET /players/me"))
      .toMatchObject({ body: { player: { id }, own: true }, state: "other", cookie });
  });

  test("gives way to a bearer token, even a bad one, but not to a proxy's password", async () => {
    const { call, idOf } = await serve();
    const { cookie, body: { id } } = await call(offering(ANN), "GET /me");
    expect(await call({ cookie, ...bearer(BOB) }, "GET /me"))
      .toMatchObject({ body: { id: await idOf(BOB) }, setCookie: null });
    expect((await call({ cookie, ...bearer("short") }, "GET /me")).status).toBe(401);
    expect(await idOf({ cookie, authorization: `Basic ${btoa("club:house")}` })).toBe(id);
  });

  test("is Secure on HTTPS, behind a proxy too", async () => {
    const { call } = await serve();
    for (const sign of [{ "x-forwarded-proto": "https" }, { referer: "https://arcade.test/" }]) {
      expect((await call({ ...offering(ANN), ...sign }, "GET /me")).setCookie).toContain("Secure");
    }
  });

  test("has one name on all of an arcade's servers, and another at the next arcade", async () => {
    const [first, other] = [await serve(), await serve()];
    const second = await serve(first.location);
    const [one, two, three] = await Promise.all(
      [first, second, other].map(({ call }) => call(offering(ANN), "GET /me")),
    );
    expect(two.cookie).toBe(one.cookie);
    expect(three.cookie).not.toBe(one.cookie);
    expect((await other.call({ cookie: one.cookie }, "GET /me")).status).toBe(401);
  });

  test("does nothing for another site's page, or another port's", async () => {
    const { call, idOf } = await serve();
    const { cookie, body: { id } } = await call(offering(ANN), "GET /me");
    for (const origin of ["http://127.0.0.1:1", "null"]) {
      expect((await call({ cookie, origin }, "DELETE /me")).status).toBe(403);
    }
    expect((await call({ cookie, "sec-fetch-site": "same-site" }, "GET /me")).status).toBe(401);
    expect(await idOf({ cookie })).toBe(id);
  });

  test("still works on a server that has never reached its store, which sets none", async () => {
    const first = await serve();
    const { cookie, body: { id } } = await first.call(offering(ANN), "GET /me");
    const cutOff = await serve(first.location);
    await cutOff.store.close();
    expect(await cutOff.call({ cookie, ...offering(BOB) }, "GET /me"))
      .toMatchObject({ body: { id }, setCookie: null, state: null });
    expect(await cutOff.call(offering(BOB), "GET /me"))
      .toMatchObject({ body: { id: await first.idOf(BOB) }, setCookie: null });
  });
});

describe("a recovery code", () => {
  test("brings its player to any device, however it is typed, and is stored hashed", async () => {
    const { call, idOf, codeOf, location } = await serve();
    const [id, code] = [await idOf(ANN), await codeOf(ANN)];
    expect(code).toMatch(/^(\w{4}-){4}\w{4}$/);
    const bare = code.replaceAll("-", "");
    for (const typed of [code, bare, ` ${code.toLowerCase().replaceAll("-", " ")}\n`]) {
      const device = newSecret();
      expect((await call(device, "POST /recovery/preview", { code: typed })).body)
        .toMatchObject({ incoming: { id }, replaced: null });
      await call(device, "POST /recovery/claim", { code: typed });
      expect(await idOf(device)).toBe(id);
    }
    const stored = await query(location, 'select * from "recoveryCodes"');
    expect(stored).toHaveLength(1);
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`${code}|${bare}`));
  });

  test("stops working when it is replaced, and when its player is deleted", async () => {
    const { call, codeOf } = await serve();
    const status = async (code) => (await call(BOB, "POST /recovery/preview", { code })).status;
    const [older, newer] = [await codeOf(ANN), await codeOf(ANN)];
    expect([await status(older), await status(newer), await status("abc")]).toEqual([
      404,
      200,
      400,
    ]);
    await call(ANN, "DELETE /me");
    expect(await status(newer)).toBe(404);
  });

  test("is refused, right or wrong, after too many wrong ones", async () => {
    const { call, codeOf } = await serve();
    const code = await codeOf(ANN);
    for (let tries = 0; tries < LIMITS.wrongRecoveryCodesPerMinute; tries++) {
      expect((await call(BOB, "POST /recovery/claim", { code: "0".repeat(20) })).status).toBe(404);
    }
    expect((await call(BOB, "POST /recovery/claim", { code })).status).toBe(429);
  });

  test("keeps a player whose last device has become someone else", async () => {
    const { call, idOf, codeOf, linkOf } = await serve();
    const [id, code] = [await idOf(BOB), await codeOf(BOB)];
    await call(BOB, "POST /transfers/claim", await linkOf(ANN));
    expect((await call(BOB, "POST /recovery/claim", { code })).body.id).toBe(id);
  });
});

describe("a link's preview", () => {
  test("names the teams and seasons of a device that has finished no match", async () => {
    const { call, idOf, linkOf } = await serve();
    const team = customTeam();
    await call(BOB, "PUT /games/baseball/teams", team);
    const season = { team: team.id, format: "short", rules: RULES };
    await call(BOB, "POST /games/baseball/seasons", season);
    expect((await call(BOB, "POST /transfers/preview", await linkOf(ANN))).body).toMatchObject({
      replaced: { id: await idOf(BOB) },
      losses: {
        matchCount: 0,
        saved: ["The baseball team Testing Pilots", "A baseball season with Testing Pilots"],
        hasRecoveryCode: false,
      },
    });
  });

  test("counts matches, ratings and bests, and a name that was chosen", async () => {
    const { store, call, linkOf } = await serve();
    const [ann, bob] = await enrolled(store, 2);
    await play(store, [[ann], [bob]], [100, 200], { course: "lake" });
    const link = await linkOf(ANN);
    const lossesOf = async (who) => (await call(who, "POST /transfers/preview", link)).body.losses;
    expect(await lossesOf(BOB))
      .toMatchObject({ matchCount: 1, ratedGames: ["regatta"], bestCount: 1 });
    expect([await lossesOf(ANN), await lossesOf(CAT)]).toEqual([null, null]);
    await call(CAT, "PUT /me/name", { name: "Cat" });
    expect(await lossesOf(CAT)).toMatchObject({ matchCount: 0, saved: [] });
  });
});

describe("after a player is deleted", () => {
  test("each of their devices is somebody new, every time, and their page stays gone", async () => {
    const { call, idOf, linkOf } = await serve();
    const ids = [await idOf(ANN), await idOf(BOB)];
    await call(BOB, "POST /transfers/claim", await linkOf(ANN));
    await call(BOB, "DELETE /me");
    ids.push(await idOf(ANN), await idOf(BOB));
    await call(ANN, "DELETE /me");
    ids.push(await idOf(ANN));
    expect(new Set(ids).size).toBe(5);
    expect(await idOf(ANN)).toBe(ids.at(-1));
    expect((await call({}, `GET /players/${ids[0]}`)).status).toBe(404);
  });

  test("a server's guess during an outage does not bring them back", async () => {
    const { store, call, idOf } = await serve();
    const id = await idOf(ANN);
    await call(ANN, "DELETE /me");
    const closed = await testStore();
    await closed.close();
    await createPlayers({ ...store, read: closed.read }).identify(ANN);
    expect((await call({}, `GET /players/${id}`)).status).toBe(404);
  });
});
