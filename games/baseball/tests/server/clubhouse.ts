/** Baseball's routes on a store of their own, and one player's way to them. */

import { createBot, createWorld, Match, optionsFrom } from "fieldhouse/rules";
import { expect } from "vitest";
import { openServerPart } from "../../../../tests/support/server-part.ts";
import { server as baseballServer } from "../../server/server.ts";
import { baseball } from "../../rules/game.ts";
import { TEAMS } from "../../rules/teams/league.ts";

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
  const { store, jobs, ...part } = await openServerPart("baseball");

  async function newPlayer() {
    const visitor = await part.newPlayer();
    const { player, call } = visitor;
    return {
      ...visitor,
      open: (ticket) => baseballServer.openFixture(player, ticket),
      documents: () => player.documents.all(),
      async begin(terms = {}) {
        const body = { team: "otters", format: "short", rules: RULES, ...terms };
        return (await call("POST seasons", body)).season.id;
      },
    };
  }
  return { store, jobs, newPlayer, ...await newPlayer() };
}
