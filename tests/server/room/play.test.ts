import { expect, test, vi } from "vitest";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { MAX_LEAD_TICKS } from "../../../shared/sim/input-track.ts";
import { worldChecksum } from "../../../shared/sim/simulation.ts";
import { findGame } from "../../support/games.ts";
import { LAGGY, VirtualRoom } from "../../support/virtual-room.ts";
import * as seeds from "../../../server/base/seeds.ts";

function duel(game = "air-hockey", wish = {}) {
  const room = new VirtualRoom(game);
  const [ada, bo] = [room.join("Ada", wish), room.join("Bo", wish)];
  room.start();
  const send = (device, seat, stamp, sample, era = room.runner.clock.era) =>
    room.receive(device, Up.input, [era, seat, stamp, sample]);
  const pressedTicks = (seat) =>
    room.stepped.flatMap((samples, tick) => samples[seat] ? [tick] : []);
  return { room, ada, bo, send, pressedTicks };
}

function playToGoal(room, device) {
  device.onStep = () => device.hold({ shoot: room.nowMs % 1300 < 600 });
  room.run(300, () => room.runner.clock.showing === "replay");
  device.onStep = () => {};
  room.run(1.3);
}

test("a tap shorter than a tick still counts", () => {
  const { room, ada, pressedTicks } = duel();
  const seen = Math.floor(ada.client.liveTick());
  ada.hold({ shoot: true });
  ada.hold({ shoot: false });
  room.run(0.5);
  expect(pressedTicks(0)).toEqual([seen]);
});

test("a late sample acts on the next tick, and its sender is told", () => {
  const { room, ada, send, pressedTicks } = duel();
  const { tick } = room.runner.world;
  send(ada, 0, 0, 1);
  room.run(0.2);
  expect(pressedTicks(0)[0]).toBe(tick);
  expect(ada.payloads(Down.moved)).toEqual([[0, 0, tick, 1]]);
});

test("a stamp far in the future is pulled back to the bound", () => {
  const { room, ada, send, pressedTicks } = duel();
  const { tick } = room.runner.world;
  send(ada, 0, 1e9, 1);
  room.run(2);
  expect(pressedTicks(0)[0]).toBe(tick + MAX_LEAD_TICKS);
});

test("input for another's seat, from a spectator, from before a pause or out of range does nothing", () => {
  const { room, ada, send, pressedTicks } = duel();
  const fan = room.join("Fan", { role: "spectator" });
  const { world, clock } = room.runner;
  send(ada, 1, world.tick, 1);
  send(fan, 0, world.tick, 1);
  send(ada, 0, world.tick, 1, clock.era - 1);
  send(ada, 0, world.tick, 2);
  fan.client.send(Up.request, "pause");
  room.run(0.5);
  expect([pressedTicks(0), pressedTicks(1), room.party.phase.name]).toEqual([[], [], "playing"]);
});

test("with no input, the state is sent once a second and nothing else is", () => {
  const { room, ada } = duel();
  ada.heard.length = 0;
  room.run(5);
  expect(ada.payloads(Down.state)).toHaveLength(5);
  expect(ada.heard.filter(([type]) => type !== Down.state && type !== Down.pong)).toEqual([]);
});

test("analog input leaves at most 30 times a second, and is passed on at most 20", () => {
  const { room, ada, bo } = duel("rowing");
  ada.onStep = () => ada.hold({ x: Math.sin(room.nowMs / 90), y: Math.cos(room.nowMs / 90) });
  bo.heard.length = 0;
  room.run(10);
  const batches = bo.payloads(Down.inputs);
  const samples = batches.flat().filter((seat, i) => i % 3 === 0 && seat === ada.seat);
  expect(samples.length).toBeGreaterThan(280);
  expect(samples.length).toBeLessThanOrEqual(301);
  expect(batches.length).toBeLessThanOrEqual(201);
});

test.each([
  ["volleyball", "player", "at once"],
  ["volleyball", "spectator", "in batches"],
  ["air-hockey", "spectator", "at once"],
  ["trampoline", "player", "in batches"],
  ["trampoline", "screen", "at once"],
])("in %s, a %s hears of every edge, %s", (id, role, when) => {
  const { card } = findGame(id);
  const room = new VirtualRoom(id, { options: card.versus });
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  const listener = role === "player" ? bo : room.join("Cy", { role });
  room.start();
  listener.heard.length = 0;
  for (let edge = 0; edge < 12; edge++) {
    ada.hold({ [card.timedAction]: edge % 2 === 0 });
    room.run(1 / 60);
  }
  room.run(0.1);
  const batches = listener.payloads(Down.inputs);
  expect(batches.flat()).toHaveLength(3 * 12);
  if (when === "at once") expect(batches).toHaveLength(12);
  else expect(batches.length).toBeLessThanOrEqual(6);
});

test("one's own mallet answers on the next frame, at 150 ms", () => {
  const { room, ada } = duel("air-hockey", { delay: LAGGY });
  expect(ada.client.predict().state.mallets[0].shotTicks).toBe(0);
  ada.hold({ shoot: true });
  room.run(0.004);
  expect(ada.client.predict().state.mallets[0].shotTicks).toBeGreaterThan(0);
});

test("a correction fades over about 100 ms instead of jumping", () => {
  const { room, ada, bo } = duel("air-hockey", { delay: { roundTripMs: 250, jitterMs: 0 } });
  const frames = [];
  ada.hold({ shoot: true });
  for (let frame = 0; frame < 26; frame++) {
    room.run(0.016);
    const { state, tick } = bo.client.predict();
    frames.push({
      shown: state.mallets[0].y,
      right: bo.client.predictor.timeline.worldAt(Math.ceil(tick)).state.mallets[0].y,
    });
  }
  const biggestStep = (key) =>
    Math.max(...frames.slice(1).map((frame, i) => Math.abs(frame[key] - frames[i][key])));
  expect(biggestStep("right")).toBeGreaterThan(0.2);
  expect(biggestStep("shown")).toBeLessThan(biggestStep("right") / 3);
  expect(Math.abs(frames.at(-1).shown - frames.at(-1).right)).toBeLessThan(0.04);
});

test("after the server stalls, it catches up a quarter of a second and clients follow", () => {
  const { room, ada } = duel();
  const { tick } = room.runner.world;
  // The stall begins when a step is first needed, and not while steps are left to gather.
  const quietTicks = room.runner.advance(room.loop.serverTick) - room.loop.serverTick - 1;
  room.nowMs += 3000;
  room.run(0.02);
  expect(room.runner.world.tick - tick - quietTicks).toBeOneOf([15, 16, 17]);
  room.run(0.5);
  expect(Math.abs(ada.client.liveTick() - room.runner.world.tick)).toBeLessThan(4);
});

test("a goal is shown again, while the match holds still", () => {
  const { room, ada, bo } = duel();
  playToGoal(room, ada);
  const { tick } = room.runner.world;
  const goals = ({ state }) => room.runner.game.highlights(state);
  expect(goals(bo.client.predict())).toBe(0);
  let last;
  room.run(10, () => bo.client.replayTick() === null || !(last = bo.client.predict()));
  expect([goals(last), room.runner.world.tick]).toEqual([1, tick]);
  room.run(1);
  expect(room.runner.world.tick).toBeGreaterThan(tick);
});

test("the replay is skipped once both players ask", () => {
  const { room, ada, bo } = duel();
  playToGoal(room, ada);
  ada.client.send(Up.request, "skipReplay");
  room.run(0.1);
  expect(ada.client.replayTick()).not.toBeNull();
  bo.client.send(Up.request, "skipReplay");
  room.run(0.8);
  expect(ada.client.liveTick()).not.toBeNull();
});

test("the host's tuning acts on one tick for everyone, and marks the match as tuned", () => {
  const { room, ada, bo } = duel("air-hockey", { delay: LAGGY });
  const truth = [];
  ada.onStep = () =>
    truth[room.runner.world.tick] = worldChecksum(room.runner.game, room.runner.world);
  ada.client.send(Up.tune, { swingSeconds: 0.8 });
  room.run(1);
  const ticks = Object.keys(truth).map(Number).slice(0, 40);
  for (const { client } of [ada, bo]) {
    expect(
      ticks.map((tick) => worldChecksum(room.runner.game, client.predictor.timeline.worldAt(tick))),
    )
      .toEqual(ticks.map((tick) => truth[tick]));
    expect(client.predict().tuning.swingSeconds).toBe(0.8);
  }
  ada.client.send(Up.tune, {});
  room.run(1);
  expect([room.party.tuning, bo.client.party.value.irregularities]).toEqual([{}, ["tuned"]]);
});

test("a bad tuning value is refused by name, a guest's tuning is refused, and nothing changes", () => {
  const { room, ada, bo } = duel();
  ada.client.send(Up.tune, { puckDrag: 1, goalWidth: 99 });
  ada.client.send(Up.tune, { puckDrag: 1, gravity: 1 });
  bo.client.send(Up.tune, { puckDrag: 1 });
  room.run(0.2);
  expect(ada.payloads(Down.notice)).toEqual([
    expect.stringContaining("goalWidth"),
    expect.stringContaining("gravity"),
  ]);
  expect(bo.payloads(Down.notice)).toHaveLength(1);
  expect([room.party.tuning, bo.client.party.value.irregularities]).toEqual([{}, []]);
});

test("a screen runs further ahead by a phone's allowance for its lag", () => {
  const room = new VirtualRoom("air-hockey");
  const tv = room.join("TV", { role: "screen" });
  const phone = room.join("Ada", { role: "phone", settings: { screenLagMs: 100 } });
  room.start();
  expect(tv.client.liveTick() - phone.client.liveTick()).toBeCloseTo(6, 0);
  expect(phone.client.liveTick()).toBeGreaterThan(room.runner.world.tick);
});

test("letting quiet steps gather changes no message, and the time of none", () => {
  function transcript() {
    const { room, ada, bo } = duel("air-hockey", { delay: LAGGY });
    const heard = [];
    ada.client.listeners.add((type, payload) =>
      type <= Down.clock && heard.push([room.nowMs, type, payload])
    );
    ada.onStep = () => ada.hold({ shoot: room.nowMs % 1300 < 600 });
    bo.onStep = () => bo.hold({ shoot: room.nowMs % 900 < 400 });
    const steps = vi.spyOn(room.runner.match, "step");
    let busyFrames = 0;
    for (let frame = 0; frame < 5000; frame++) {
      steps.mockClear();
      room.run(1 / 60);
      busyFrames += Math.sign(steps.mock.calls.length);
    }
    return { heard, busyFrames };
  }
  // Both runs need the same match.
  vi.spyOn(seeds, "freshSeed").mockReturnValue(1);
  const gathered = transcript();
  vi.spyOn(findGame("air-hockey"), "quietTicks").mockReturnValue(0);
  const eager = transcript();
  vi.restoreAllMocks();
  expect(gathered.heard.filter(([, type]) => type === Down.clock).length).toBeGreaterThan(1);
  expect(gathered.heard).toEqual(eager.heard);
  expect(gathered.busyFrames).toBeLessThan(eager.busyFrames / 2);
});

test("the operator's new name for a player reaches the scoreboard, and the match plays on", () => {
  const { room, ada, bo, pressedTicks } = duel();
  const { predictor } = bo.client;
  const names = () => bo.client.match.value.labels.map(({ name }) => name);
  room.rename("Ada", "Bo");
  room.run(0.3);
  expect(names()).toEqual(["Bo 2", "Bo"]);
  expect(bo.client.predictor).toBe(predictor);
  ada.hold({ shoot: true });
  room.run(0.3);
  expect(pressedTicks(ada.seat)).not.toEqual([]);

  ada.client.send(Up.request, "leave");
  room.run(0.3);
  room.rename("Ada", "Polite");
  room.run(0.3);
  expect(names()).toEqual(["Polite", "Bo"]);
});
