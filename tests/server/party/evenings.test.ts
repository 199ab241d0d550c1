/**
 * Unruly evenings, played against the state machine and its menus. `EVENINGS` sets how many, and
 * `SEED` which.
 */

import assert from "node:assert/strict";
import process from "node:process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../support/games.ts";
import {
  deviceOf,
  isConnected,
  isInMatch,
  isInPlay,
  isPresent,
  peopleAt,
  seatOf,
} from "../../../server/party/queries.ts";
import { partyView } from "../../../server/party/views.ts";
import { rankByScore, sideCount } from "../../../shared/sim/game.ts";
import { BROWSERS, controlsOf, Evening } from "./evening.ts";
import { PATIENCE_SECONDS, secondsToPlay } from "./way-forward.ts";

const { EVENINGS = "100", SEED = "1" } = process.env;
const GAME_IDS = CATALOGUE.games.map(({ card }) => card.id);
const plays = (role) => role === "player" || role === "phone";

// What must hold after every step.

function checkWaysForward(evening) {
  const { party } = evening;
  const here = party.people.filter((person) => isConnected(deviceOf(party, person)));
  for (const person of here) {
    const isPlaying = isInPlay(party) && seatOf(party, person) >= 0 && isPresent(party, person);
    const controls = controlsOf(evening.sceneOf(person.id));
    assert.equal(controls.length === 0, isPlaying, `${person.name} has a menu unless playing.`);
  }
  if (here.length > 0) assert(secondsToPlay(party) <= PATIENCE_SECONDS, "The party is stranded.");
}

function checkPlaces({ party, browsers }) {
  const players = party.people.flatMap(({ playerId }) => playerId ?? []);
  const playing = party.devices.filter(({ role }) => plays(role)).map(({ playerId }) => playerId);
  assert.equal(new Set(players).size, players.length, "A player is in the room twice.");
  assert.deepEqual(playing.toSorted(), players.toSorted());
  assert(party.people.length <= 8);
  const sockets = browsers.flatMap(({ deviceId }) => deviceId ?? []);
  const connected = party.devices.filter(isConnected).map(({ id }) => id);
  assert.deepEqual(sockets.toSorted(), connected.toSorted());
  assert(!(party.listed && party.codeHidden), "A hidden code is on the home page.");
}

/** The model remembers each player's seat and points, and finds them again whenever they are in. */
function checkReturns(model, { party }) {
  if (model.matchId !== party.match?.id) {
    Object.assign(model, { matchId: party.match?.id, seats: {} });
  }
  if (!party.cup) model.points = {};
  const { cup } = partyView(party);
  for (const person of party.people.filter(({ playerId }) => playerId !== null)) {
    const { playerId } = person;
    assert.equal(seatOf(party, person), model.seats[playerId] ??= seatOf(party, person));
    if (!cup || cup.step === "podium") continue;
    const { points } = cup.table.find(({ personId }) => personId === person.id);
    assert(points >= (model.points[playerId] ?? 0), `${playerId} has lost points.`);
    model.points[playerId] = points;
  }
}

function checkVerdicts(model, { party, matches }) {
  for (const [id, { running, ends, results, resent }] of matches) {
    const isOn = isInMatch(party) && id === party.match.id;
    assert.equal(ends.length, isOn ? 0 : 1, "A match ends once.");
    assert.equal(running, isOn && party.phase.name === "playing");
    const outcome = ends[0]?.ranks && ends[0];
    assert(resent ? results.length >= Number(!!outcome) : results.length === Number(!!outcome));
    for (const result of results) assert.deepEqual(result, outcome);
  }
  if (party.phase.name !== "result") return;
  const { verdict } = party.phase.result;
  assert.deepEqual(verdict, model.verdicts[party.match.id] ??= verdict);
}

function check(model, evening) {
  if (evening.isClosed) return;
  checkPlaces(evening);
  checkReturns(model, evening);
  checkVerdicts(model, evening);
  assert.deepEqual(evening.restored(), evening.party, "Saving and restoring changed the party.");
  checkWaysForward(evening);
  const { phase, cup, match } = evening.party;
  model.seen.add(`${cup ? "cup" : match?.kind === "quick" ? "quick" : "room"} ${phase.name}`);
  if (cup) model.seen.add(`cup ${cup.step.name}`);
}

// What people do.

function arrive(evening, browser, wish) {
  const { party } = evening;
  const hasPlace = party.people.some(({ playerId }) => playerId === browser.player);
  let refusal = evening.arrive(browser, wish);
  // Asked which way to play, they say.
  if (refusal?.reason === "askScreen") refusal = evening.arrive(browser, { role: "screen" });
  if (refusal?.reason === "askPhone") refusal = evening.arrive(browser, { role: "phone" });
  if (hasPlace && refusal && !wish.resuming && plays(wish.role)) assert.fail(refusal.message);
}

function peopleOf(evening, { deviceId }) {
  return deviceId === null ? [] : peopleAt(evening.party, deviceId);
}

function fromDevice(evening, { deviceId }, event) {
  if (deviceId !== null) evening.dispatch({ ...event, deviceId });
}

function press(control) {
  if (control?.kind === "toggle") control.onChange(!control.value);
  else control?.onPress();
}

function everyone(evening, action) {
  for (const { id } of evening.browsers.flatMap((browser) => peopleOf(evening, browser))) {
    evening.dispatch({ type: "acted", personId: id, action });
  }
}

function load(evening) {
  if (!evening.party.match) return;
  for (const browser of evening.browsers) fromDevice(evening, browser, { type: "loaded" });
}

function finish(evening, luck) {
  const { phase, match } = evening.party;
  if (phase.name !== "playing") return;
  const scores = Array.from({ length: sideCount(match.setup) }, (_, side) => luck >> side & 3);
  evening.dispatch({ type: "matchEnded", outcome: rankByScore(scores, "points") });
}

const who = fc.nat(BROWSERS - 1);
const role = fc.constantFrom(
  "phone",
  "phone",
  "player",
  "player",
  "screen",
  "spectator",
  "handheld",
  null,
);

/** Each is how likely it is, its arguments, and what it does. A first `who` picks a browser. */
const DEEDS = {
  opensLink: [8, [who, role], (evening, browser, role) => {
    browser.key += "+";
    // The tab that it had stays open, and is forgotten.
    if (!plays(browser.role) || !plays(role)) evening.drop(browser);
    arrive(evening, browser, { role });
  }],
  reloads: [3, [who], (evening, browser) => {
    evening.drop(browser);
    arrive(evening, browser, { role: browser.role === "spectator" ? "spectator" : null });
  }],
  changesRole: [3, [who, role], (evening, browser, role) => {
    evening.drop(browser);
    arrive(evening, browser, { role });
  }],
  sleeps: [4, [who], (evening, browser) => evening.drop(browser)],
  wakes: [3, [who], (evening, browser) => {
    if (browser.deviceId === null && browser.role) {
      arrive(evening, browser, { role: browser.role, resuming: true });
    }
  }],
  leaves: [3, [who], (evening, browser) => fromDevice(evening, browser, { type: "left" })],
  addsGuest: [1, [who], (evening, browser) => fromDevice(evening, browser, { type: "guestAdded" })],
  pauses: [2, [who], (evening, browser) => {
    fromDevice(evening, browser, { type: "pressed", action: { type: "pause" } });
  }],
  presses: [
    8,
    [who, fc.array(fc.nat(20), { minLength: 1, maxLength: 4 }), fc.boolean()],
    (evening, browser, picks, twice) => {
      const person = peopleOf(evening, browser).at(-(picks[0] % 2));
      for (const pick of person ? picks : []) {
        const control = () => {
          const controls = controlsOf(evening.sceneOf(person.id));
          return controls[pick % controls.length];
        };
        press(control());
        if (twice) press(control());
      }
    },
  ],
  votes: [2, [who, fc.constantFrom(...GAME_IDS)], (evening, browser, game) => {
    for (const action of [{ type: "voteGame", game }, { type: "voteInCup", choice: game }]) {
      fromDevice(evening, browser, { type: "pressed", action });
    }
  }],
  hostActs: [2, [fc.nat(7)], (evening, pick) => {
    const { people } = evening.party;
    const settings = ["locked", "codeHidden", "listed"];
    const action = pick < settings.length
      ? { type: "setRoom", setting: settings[pick], value: true }
      : { type: "remove", personId: people.at(-1 - pick % 2)?.id };
    const host = partyView(evening.party).people.find(({ host }) => host);
    if (host) evening.dispatch({ type: "acted", personId: host.id, action });
  }],
  allBack: [3, [], (evening) => {
    for (const browser of evening.browsers) DEEDS.wakes[2](evening, browser);
  }],
  cupStarts: [
    3,
    [fc.constantFrom(1, 3)],
    (evening, length) => everyone(evening, { type: "startCup", length }),
  ],
  allReady: [10, [fc.boolean()], (evening, loads) => {
    everyone(evening, { type: "ready", ready: true });
    if (loads) load(evening);
  }],
  matchEnds: [7, [fc.nat(255)], (evening, luck) => {
    load(evening);
    finish(evening, luck);
  }],
  timePasses: [
    5,
    [fc.constantFrom(1, 5, 12, 31, 31, 185)],
    (evening, seconds) => evening.wait(seconds),
  ],
  restarts: [
    2,
    [fc.constantFrom(false, false, false, true)],
    (evening, lost) => evening.restart(lost),
  ],
};

function command(name, values) {
  const [, [first], deed] = DEEDS[name];
  return {
    check: () => true,
    run(model, evening) {
      if (evening.isClosed) return;
      deed(
        evening,
        ...values.map((value, at) => at === 0 && first === who ? evening.browsers[value] : value),
      );
      check(model, evening);
    },
    toString: () => `${name}(${values.map((value) => JSON.stringify(value))})`,
  };
}

const commands = Object.entries(DEEDS).flatMap(([name, [weight, values]]) =>
  Array(weight).fill(fc.tuple(...values).map((drawn) => command(name, drawn)))
);

const opening = fc.record({
  game: fc.constantFrom(...GAME_IDS),
  kind: fc.constantFrom("friends", "friends", "friends", "atOnce", "quick"),
  /** Who is there as the evening begins. */
  first: fc.constantFrom([], ["player", "player", "player"], ["screen", "phone", "phone"], [
    "screen",
    ...Array(7).fill("phone"),
  ]),
});

test("no evening strands a party, doubles a player, or loses a seat, a point or a verdict", () => {
  const seen = new Set();
  const steps = fc.commands(commands, { maxCommands: 80, size: "max" });
  const evenings = fc.property(opening, steps, (plan, deeds) => {
    const evening = new Evening(plan);
    plan.first.forEach((role, index) => evening.arrive(evening.browsers[index], { role }));
    const model = { seats: {}, points: {}, verdicts: {}, seen };
    fc.modelRun(() => ({ model, real: evening }), deeds);
  });
  fc.assert(evenings, { numRuns: Number(EVENINGS), seed: Number(SEED) });

  const inMatches = ["loading", "playing", "paused", "regrouping", "result"];
  expect([...seen]).toEqual(expect.arrayContaining([
    ...["room", "cup", "quick"].flatMap((kind) => inMatches.map((phase) => `${kind} ${phase}`)),
    ...["room gathering", "room lobby", "cup vote", "cup draw", "cup score", "cup podium"],
  ]));
}, Number(EVENINGS) * 1200);
