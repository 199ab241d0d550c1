/** A room that is saved to a real store, and resumed from it, on pretend time. */

import { expect, onTestFinished, test, vi } from "vitest";
import { Hand } from "../../../../loadtest/hand.ts";
import { restoreWorld, saveWorld } from "../../../../server/match/saved-world.ts";
import { PAUSE_SECONDS } from "../../../../server/party/attendance.ts";
import { PAUSES_EACH } from "../../../../server/party/match-flow.ts";
import { createRecordings } from "../../../../server/records/replays/recordings.ts";
import { readSavedRoom } from "../../../../server/room/saved-room.ts";
import { Up } from "../../../../shared/protocol/messages.ts";
import { readReplay } from "../../../../shared/replay/file.ts";
import { Script } from "../../../../shared/replay/script.ts";
import { findDivergence } from "../../../../shared/replay/verify.ts";
import { exactly } from "../../../../shared/sim/card.ts";
import { int, struct } from "../../../../shared/sim/layout.ts";
import { createWorld } from "../../../../shared/sim/simulation.ts";
import { CATALOGUE, findGame, GAMES } from "../../../support/games.ts";
import { RELEASED, releasedData } from "../../../support/release.ts";
import { VirtualRoom } from "../../../support/virtual-room.ts";
import { query, testStore } from "../../store/harness.ts";

const LEASE = "a lease";

/** For the rest of the test, the server is a later one, with new rules for a game. */
function reviseRules(gameId) {
  const game = findGame(gameId);
  const next = game.rulesVersion + 1;
  vi.spyOn(game, "rulesVersion", "get").mockReturnValue(next);
  vi.spyOn(CATALOGUE, "edition", "get").mockReturnValue("later");
  onTestFinished(() => void vi.restoreAllMocks());
  return game;
}

/** Ann and Bob, a few seconds into a match. */
async function underWay(gameId = "air-hockey", changes = {}, more = []) {
  const store = await testStore();
  const recordings = createRecordings(store);
  onTestFinished(recordings.close);
  const { card } = findGame(gameId);
  const room = new VirtualRoom(gameId, { options: card.versus, recordings, ...changes });
  const [ann, bob] = [room.join("Ann"), room.join("Bob")];
  const others = more.map((name) => room.join(name));
  room.start();
  for (const [seed, device] of [ann, bob].entries()) {
    const hand = new Hand(card.input, seed);
    device.onStep = () =>
      device.client.match.value &&
      device.client.offer(device.seat, card.input, hand.sample(room.nowMs));
  }
  room.run(2.3);

  function save() {
    recordings.save();
    return store.write("saveRooms", { leaseId: LEASE, saves: [room.save()] });
  }

  /** The server goes with no further word to the store, and another takes the room. */
  async function resume() {
    const { saved, log } = await store.write("claimRoom", { code: "BCDF", leaseId: LEASE });
    const bytes = log instanceof DataView ? new Uint8Array(log.buffer) : log;
    room.restart(saved, bytes);
  }

  function comeBack(...devices) {
    for (const device of devices) device.connect();
    room.run(0.3);
  }

  /** Abandons the match, and says where its replay parts from its inputs. */
  async function divergence() {
    const { id } = room.party.match;
    const { tick } = room.runner.world;
    room.close();
    await store.flush();
    const { text } = await store.read("replay", { id, silentSince: 0 });
    const script = new Script(findGame(gameId), await readReplay(text));
    expect(script.ticks).toBe(tick);
    return findDivergence(script);
  }
  return { store, recordings, room, ann, bob, others, save, resume, comeBack, divergence };
}

test.each(GAMES.map(({ card }) => card.id))(
  "%s goes on from the very state that was saved, and its replay still verifies",
  async (gameId) => {
    const { room, ann, bob, save, resume, comeBack, divergence } = await underWay(gameId);
    const before = structuredClone(room.runner.world);
    await save();
    await resume();
    expect(room.runner.world).toEqual(before);
    comeBack(ann, bob);
    room.run(5);
    expect(room.runner.world.tick).toBeGreaterThan(before.tick);
    expect(await divergence()).toBeNull();
  },
);

test("after a crash a match goes on from its recording, which is later than its save", async () => {
  const { recordings, room, ann, bob, save, resume, comeBack, divergence } = await underWay();
  await save();
  ann.client.send(Up.tune, { puckDrag: 1 });
  room.run(4.4);
  recordings.save();
  const recorded = room.runner.world.tick;
  room.run(3);
  await resume();
  expect(room.runner.world.tick).toBeLessThanOrEqual(recorded);
  expect(room.runner.world.tick).toBeGreaterThan(recorded - 60);
  comeBack(ann, bob);
  room.run(5);
  expect(ann.client.party.value.irregularities).toEqual(["tuned"]);
  expect(await divergence()).toBeNull();
});

test("the match waits for everyone, and the wait costs nobody a pause or their seat", async () => {
  const { room, ann, bob, others: [cat, dan], save, resume, comeBack } = await underWay(
    "volleyball",
    {},
    ["Cat", "Dan"],
  );
  const { tick } = room.runner.world;
  await save();
  await resume();
  comeBack(ann, bob, cat);
  room.run(10);
  expect(ann.client.party.value.phase.pause.seats).toEqual([dan.seat]);
  expect(room.runner.world.tick).toBe(tick);
  comeBack(dan);
  room.run(4);
  expect(room.runner.world.tick).toBeGreaterThan(tick);
  expect(room.party.match.seats).toMatchObject(
    Array(4).fill({ pausesLeft: PAUSES_EACH, everCovered: false }),
  );
});

test("someone who never comes back is treated as having dropped", async () => {
  const { room, ann, save, resume, comeBack } = await underWay();
  await save();
  await resume();
  comeBack(ann);
  room.run(PAUSE_SECONDS + 1);
  ann.press(/bot/);
  expect(room.party.phase.name).toBe("playing");
});

test("the first one back in a lobby does not start a match without the other", () => {
  const room = new VirtualRoom("air-hockey");
  const [ann] = [room.join("Ann"), room.join("Bob")];
  ann.press(/Ready/);
  room.restart();
  ann.connect();
  room.run(PAUSE_SECONDS - 2);
  expect(room.party.phase.name).toBe("lobby");
  room.run(4);
  expect(room.party.phase.name).toBe("playing");
});

test("a break that someone asked for outlasts two restarts in a row", async () => {
  const { room, ann, bob, save, resume, comeBack } = await underWay();
  bob.client.send(Up.request, "pause");
  room.run(0.3);
  for (let restarts = 0; restarts < 2; restarts++) {
    await save();
    await resume();
  }
  comeBack(ann, bob);
  expect(room.party.phase.pause).toMatchObject({ reason: "asked", seats: [bob.seat] });
});

test("a result that the store may not have had is sent again", async () => {
  const { room, save, resume } = await underWay();
  room.finish({ ranks: [0, 1], scores: [1, 0], unit: "points" });
  await save();
  await resume();
  expect(room.results).toHaveLength(2);
  expect(room.results[1]).toEqual(room.results[0]);
});

test("the replay of a match that may yet be resumed is kept back", async () => {
  const { store, room, save } = await underWay();
  await save();
  const asked = { id: room.party.match.id, silentSince: Number.MAX_SAFE_INTEGER };
  expect(await store.read("replay", asked)).toEqual({ status: "playing" });
});

test("under new rules a match goes on, says so, and counts for nothing", async () => {
  const { room, ann, bob, save, resume, comeBack } = await underWay();
  const before = structuredClone(room.runner.world);
  await save();
  reviseRules("air-hockey");
  await resume();
  expect(room.runner.world).toEqual(before);
  comeBack(ann, bob);
  expect(ann.client.party.value.news).toMatch(/goes on/);
  room.run(25);
  expect(ann.client.party.value.news).toBeNull();
  expect(ann.client.party.value.irregularities).toEqual(["updated"]);
});

test("a rated match that new rules cannot seat ends with no result, and says so", async () => {
  const rated = { invited: ["Ann", "Bob"] };
  const { room, ann, bob, save, resume, comeBack } = await underWay("air-hockey", rated);
  await save();
  const { card } = reviseRules("air-hockey");
  vi.spyOn(card, "seating").mockReturnValue({ sides: exactly(1), perSide: exactly(2) });
  await resume();
  comeBack(ann, bob);
  expect(bob.client.party.value).toMatchObject({
    phase: { name: "lobby" },
    news: expect.stringMatching(/No rating has moved/),
  });
  room.close();
  expect(room.results).toEqual([]);
});

test("a state may gain or lose fields, but not both, which could be a renaming", () => {
  const gameWith = (values) => ({
    ...findGame("air-hockey"),
    state: struct(Object.fromEntries(Object.keys(values).map((name) => [name, int()]))),
    secret: struct({}),
    create: () => ({ state: { ...values }, secret: {} }),
  });
  const start = { seed: 1, startedAt: 0, setup: { sides: [0, 1], options: {} } };
  const older = gameWith({ goals: 3, fouls: 2 });
  const saved = saveWorld(older, createWorld(older, start.setup, 1), null);
  const restored = (values) => restoreWorld(gameWith(values), start, saved, null)?.world.state;
  expect(restored({ wind: 9, fouls: 0, goals: 0 })).toEqual({ wind: 9, fouls: 2, goals: 3 });
  expect(restored({ goals: 0 })).toEqual({ goals: 3 });
  expect(restored({ score: 0, fouls: 0 })).toBeUndefined();
});

test("a room loses the options that a later version no longer has", () => {
  const room = new VirtualRoom("rowing", { options: { course: "frost", mode: "trial" } });
  const { saved } = room.save();
  const { card } = reviseRules("rowing");
  const { course: _, ...options } = card.options;
  vi.spyOn(card, "options", "get").mockReturnValue(options);
  expect(readSavedRoom(CATALOGUE, saved).party.options).toEqual({ mode: "trial" });
});

test("the first release's lobby keeps its tuning, until a version that no longer has it", async () => {
  const { code, party } = RELEASED.rooms.lobby;
  const select = `select saved from rooms where code = '${code}'`;
  const [{ saved }] = await query({ dataDir: releasedData() }, select);
  expect(readSavedRoom(CATALOGUE, saved).party.tuning).toEqual({ strokePower: 600 });
  const game = reviseRules(party.game);
  const { strokePower: _, ...tuning } = game.tuning;
  vi.spyOn(game, "tuning", "get").mockReturnValue(tuning);
  expect(readSavedRoom(CATALOGUE, saved).party.tuning).toEqual({});
});

test("a save in a format that this version does not know is refused", () => {
  expect(readSavedRoom(CATALOGUE, JSON.stringify({ format: 999, room: {} }))).toBeNull();
});
