/** Damaged socket messages, through the real schemas into a real room that plays on. */

import { describe, expect, test } from "vitest";
import { itemsOf } from "../../client/net/scene-model.ts";
import { GAMES } from "../../games/rules.ts";
import { MESSAGE_SCHEMAS } from "../../server/room/message-schemas.ts";
import { Up } from "../../shared/protocol/messages.ts";
import { sampleCount } from "../../shared/sim/input.ts";
import { VirtualRoom } from "../support/virtual-room.ts";
import { findNaN, Mutator } from "./mutation.ts";

const ROOMS_PER_GAME = 12;
const MESSAGES_PER_ROOM = 1000;

/** An event for anything in the device's menu, even what is disabled. */
function sceneMessage(mutator, { client, person }) {
  const shown = person && client.sceneOf(person.id);
  const found = shown && mutator.pick(itemsOf(shown.scene));
  if (!found) return [0, "menu", { id: "", element: "" }];
  const { item, event } = found;
  const values = { toggle: !item.value, slider: item.max, field: mutator.text() };
  const value = item.kind in values ? { value: values[item.kind] } : {};
  return [person.id, shown.layer, { ...event, ...value }];
}

function goodMessage(mutator, room, device) {
  const runner = room.loop.match?.runner;
  const game = GAMES.find(({ card }) => card.id === room.party.game);
  const input = () => [Up.input, [
    runner?.clock.era ?? 0,
    mutator.below(4),
    Math.max(0, (runner?.world.tick ?? 0) + mutator.below(200) - 100),
    mutator.below(sampleCount(game.card.input)),
  ]];
  const scene = () => [Up.scene, sceneMessage(mutator, device)];
  const [name, knob] = mutator.pick(Object.entries(game.tuning));
  const other = () =>
    mutator.pick([
      [Up.ping, 1],
      [Up.lead, mutator.below(31)],
      [Up.watch, room.party.match?.id ?? ""],
      [Up.request, mutator.pick(["pause", "skipReplay", "seatMenu", "seatMenu", "leave"])],
      [Up.tune, { [name]: mutator.pick([knob.min, knob.max]) }],
      [Up.tune, { [name]: knob.value }],
      [Up.emote, 0],
      [Up.addPerson, null],
    ]);
  return mutator.pick([input, input, scene, other])();
}

describe.each(GAMES.map(({ card }) => card.id))("%s", (game) => {
  test("no message makes a room throw, or puts a NaN in any state", () => {
    const tally = { taken: 0, refused: 0, ticks: 0 };
    for (let seed = 1; seed <= ROOMS_PER_GAME; seed++) {
      const mutator = new Mutator(seed);
      const room = new VirtualRoom(game);
      const roles = ["player", "screen", "phone", "spectator"];
      for (const role of roles) room.join(role, { role });
      if (seed % 3 > 0) room.start();

      for (let count = 0; count < MESSAGES_PER_ROOM; count++) {
        const device = mutator.pick(room.devices);
        if (!device.online) device.connect();
        let [type, payload] = goodMessage(mutator, room, device);
        if (mutator.below(2)) payload = mutator.value(payload);
        if (mutator.below(20) === 0) type = mutator.pick(Object.values(Up));
        const parsed = MESSAGE_SCHEMAS[type].safeParse(payload);
        tally[parsed.success ? "taken" : "refused"]++;
        if (!parsed.success) continue;
        room.receive(device, type, parsed.data);
        room.run(0.03);
        const { state, secret, tuning } = room.loop.match?.runner.world ?? {};
        const nan = findNaN({ party: { ...room.party, catalogue: null }, state, secret, tuning });
        if (nan) expect.fail(`${nan}, at seed ${seed}, after ${JSON.stringify([type, payload])}`);
      }
      tally.ticks += room.stepped.length;
    }
    // The damage must neither all be refused at the door, nor keep every match from running.
    expect(Math.min(...Object.values(tally)), JSON.stringify(tally)).toBeGreaterThan(1000);
  });
});
