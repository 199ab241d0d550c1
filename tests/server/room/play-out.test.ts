import { expect, test, vi } from "vitest";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { Recorder } from "../../../shared/replay/recorder.ts";
import { findDivergence } from "../../../shared/replay/verify.ts";
import { createBot } from "../../../shared/sim/bots.ts";
import { worldChecksum } from "../../../shared/sim/simulation.ts";
import { TICK } from "../../../shared/sim/time.ts";
import { record, scriptOf } from "../../shared/replay/recorded.ts";
import { findGame } from "../../support/games.ts";
import { LAGGY, VirtualRoom } from "../../support/virtual-room.ts";
import * as seeds from "../../../server/base/seeds.ts";

const trampoline = findGame("trampoline");
const TWO_BOTS = [2, 3].map((side) => ({ id: 100 + side, side, level: "hard" }));

/** A match against bots, and its recorder. A person who touches nothing soon drops their performer. */
function play(game, names, changes = {}) {
  vi.spyOn(seeds, "freshSeed").mockReturnValue(1);
  let recorder;
  const recordings = {
    begin(_start, world) {
      recorder = new Recorder(game, world);
      return { beforeStep: (...step) => recorder.beforeStep(...step), end() {} };
    },
  };
  const room = new VirtualRoom(game.card.id, { options: game.card.versus, recordings, ...changes });
  const devices = names.map((name) => room.join(name, { delay: LAGGY }));
  room.start();
  const isDone = (seat) => game.isDone(room.runner.world.state, seat, room.runner.match.setup);
  const isOver = () => room.party.phase.name === "result";
  /** Has a bot's hands work a person's controls. */
  const playWell = (seat) =>
    room.runner.match.bots[seat] = createBot(game, "hard", seat, room.runner.match.setup, 1);
  return { room, devices, recorder, isDone, isOver, playWell };
}

test("once the only person is out, the bots' runs take seconds, and the replay verifies", async () => {
  const { room, devices: [ada], recorder, isDone, isOver } = play(trampoline, ["Ada"], {
    botLevel: "hard",
    bots: TWO_BOTS,
  });
  room.run(60, () => isDone(0));
  const outAt = room.runner.world.tick;
  room.run(1.4);
  expect(ada.client.liveTick()).not.toBeNull();
  const heard = ada.heard.length;
  room.run(10, isOver);
  expect(isOver()).toBe(true);
  const { world, match: { setup } } = room.runner;
  expect((world.tick - outAt) * TICK).toBeGreaterThan(30);

  room.run(0.3);
  expect(ada.heard.slice(heard).filter(([type]) => type === Down.inputs).length).toBeLessThan(40);
  expect(worldChecksum(trampoline, ada.client.predictor.timeline.latestSnapshot))
    .toBe(worldChecksum(trampoline, world));

  const [{ start: { seed }, end: { outcome } }] = room.results;
  const { details } = record(trampoline, { bots: setup.sides.map(() => "idle"), ticks: 0 });
  const script = await scriptOf(trampoline, { details, log: recorder.finish(world) }, {
    seed,
    outcome,
  });
  expect(findDivergence(script)).toBeNull();
});

test("a crew that beats the bots home is not kept waiting, and the bots get their real time", () => {
  const { room, isDone, isOver, playWell } = play(findGame("rowing"), ["Ada"], {
    botLevel: "easy",
  });
  for (const seat of [0, 1]) playWell(seat);
  room.run(200, () => isDone(0));
  room.run(5, isOver);
  const [own, bots] = room.results[0].end.outcome.scores;
  expect(bots - own).toBeGreaterThan(8000);
});

test("nothing is hurried while a person plays on, until they leave for good", () => {
  const { room, devices: [ada, bo], isDone, playWell } = play(trampoline, ["Ada", "Bo"], {
    bots: TWO_BOTS,
  });
  playWell(1);
  room.run(60, () => isDone(0));
  room.run(4);
  expect(room.runner.clock.showing).not.toBe("playOut");

  bo.client.send(Up.request, "leave");
  room.run(1);
  ada.press(/bot/);
  room.run(5, () => room.runner.clock.showing === "playOut");
  expect(room.runner.clock.showing).toBe("playOut");
});

test("a pause stops a play-out, which starts again after it", () => {
  const { room, devices: [ada], isOver } = play(trampoline, ["Ada"], { bots: TWO_BOTS });
  room.run(60, () => room.runner.clock.showing === "playOut");
  room.run(5, () => room.runner.world.tick > room.runner.clock.holdTick);
  ada.client.send(Up.request, "pause");
  room.run(0.3);
  const { tick } = room.runner.world;
  room.run(2);
  expect(room.runner.world.tick).toBe(tick);
  expect(ada.client.predict().tick).toBe(tick);

  ada.press(/Resume/);
  room.run(15, isOver);
  expect(isOver()).toBe(true);
});
