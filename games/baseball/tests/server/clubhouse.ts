/** Baseball's routes on a store of their own, and one player's way to them. */

import { createBot, createWorld, Match, optionsFrom } from "fieldhouse/rules";
import { callApi } from "fieldhouse/view";
import { once } from "node:events";
import { Router } from "express";
import { expect, onTestFinished } from "vitest";
import { server as baseballServer } from "../../server/server.ts";
import { createApp } from "../../../../server/http/app.ts";
import { createPlayers } from "../../../../server/players/players.ts";
import { baseball } from "../../rules/game.ts";
import { TEAMS } from "../../rules/teams/league.ts";
import { freshLocation, newSecret, testStore } from "../../../../tests/server/store/harness.ts";

export const RULES = { innings: 3, designatedHitter: false };

export function customTeam(changes = {}) {
  return { ...TEAMS[2], id: "custom-a", town: "Testing", name: "Pilots", ...changes };
}

/** A fixture's match, with bots in both seats, as far as `until` or the end. */
export function play(fixture, seed, until = (_book, _state) => false) {
  expect(baseball.acceptsSheet(fixture.sheet)).toBe(true);
  const options = optionsFrom(baseball.card, fixture.options);
  const setup = { sides: [0, 1], options, sheet: fixture.sheet };
  const match = new Match(baseball, setup, createWorld(baseball, setup, seed));
  for (const seat of [0, 1]) match.bots[seat] = createBot(baseball, "normal", seat, setup, seed);
  const { world } = match;
  while (!match.outcome() && !until(world.state.book, world.state)) match.step();
  const save = () => fixture.save(world);
  save();
  return { book: world.state.book, save, match };
}

export async function openClubhouse() {
  const location = await freshLocation();
  const store = await testStore(location);
  const players = createPlayers(store);
  const api = Router().use("/games/baseball", baseballServer.routes(store, players));
  const listener = createApp({}, players, { api, operator: Router(), pages: Router() }).listen(
    0,
    "127.0.0.1",
  );
  await once(listener, "listening");
  onTestFinished(() => void listener.close());
  const origin = `http://127.0.0.1:${listener.address().port}`;

  async function newPlayer() {
    const secret = newSecret();
    const { id } = await players.authenticate(secret);
    function call(route, body?) {
      const [method, path] = route.split(" ");
      return callApi({ origin, secret }, method, `games/baseball/${path}`, body);
    }
    return {
      id,
      call,
      open: (ticket) => baseballServer.openFixture(store, id, ticket),
      documents: () => store.read("documents", { playerId: id, game: "baseball" }),
      async begin(terms = {}) {
        const body = { team: "otters", format: "short", rules: RULES, ...terms };
        return (await call("POST seasons", body)).season.id;
      },
    };
  }
  return { store, location, newPlayer, ...await newPlayer() };
}
