/** The conformance suite's room on pretend time, with what our own tests need to look inside it. */

import { itemsOf } from "../../client/net/scene-model.ts";
import { refusalOf } from "../../server/party/admission.ts";
import { NO_SHOW_SECONDS } from "../../server/party/match-flow.ts";
import { receive } from "../../server/room/receive.ts";
import { RoomLoop } from "../../server/room/room-loop.ts";
import { arrangedBy } from "../../server/room/room-match.ts";
import { readSavedRoom, writeSavedRoom } from "../../server/room/saved-room.ts";
import { characterFrom } from "../../shared/art/character.ts";
import { Down, Up } from "../../shared/protocol/messages.ts";
import { DEFAULT_SETTINGS } from "../../shared/protocol/profile.ts";
import { emptyParty, VirtualRoom as BareRoom } from "../../testing/room.ts";
import { INSTANT, VirtualDevice as BareDevice } from "../../testing/virtual-device.ts";
import { CATALOGUE } from "./games.ts";

export { LAGGY } from "../../testing/virtual-device.ts";

class VirtualDevice extends BareDevice {
  constructor(room, arrival, delay) {
    super(room, room.dialAs(arrival), delay);
    this.arrival = arrival;
  }

  get connection() {
    return this.socket.connection;
  }

  /** The enabled button of its scene whose label matches, with the event that presses it. */
  button(label, person = this.person) {
    const shown = this.client.sceneOf(person.id);
    return shown &&
      itemsOf(shown.scene).find(({ item }) => item.enabled && item.label?.match(label));
  }

  /** Presses buttons in turn, waiting for each answer. */
  press(...labels) {
    for (const label of labels) {
      const found = this.button(label);
      if (!found) throw new Error(`No enabled button matches ${label}.`);
      const value = found.item.kind === "toggle" ? { value: !found.item.value } : {};
      this.client.send(Up.scene, [this.person.id, "menu", { ...found.event, ...value }]);
      this.room.run(0.3);
    }
  }

  /** The elements of the scene that its first person is in. */
  get scene() {
    return this.client.sceneOf(this.person.id)?.scene.elements;
  }

  payloads(type) {
    return this.heard.filter(([heard]) => heard === type).map(([, payload]) => payload);
  }

  get goodbye() {
    return this.payloads(Down.goodbye)[0];
  }
}

export function arrivalOf(name, { role = "player", key = name, settings = {}, ...more } = {}) {
  const profile = {
    id: name,
    name,
    character: characterFrom(1),
    settings: { ...DEFAULT_SETTINGS, ...settings },
  };
  return {
    keyHash: key,
    profile,
    role,
    screenId: null,
    resuming: false,
    ...more,
  };
}

export class VirtualRoom extends BareRoom {
  constructor(game, plan = {}) {
    const { startAtOnce = false, expectsFriends = false, fixture = null, recordings, ...changes } =
      plan;
    const phase = startAtOnce
      ? { name: "gathering", secondsLeft: NO_SHOW_SECONDS, arranged: arrangedBy(fixture) }
      : { name: "lobby", expectsFriends };
    const [results, updates] = [[], []];
    super({ ...emptyParty(CATALOGUE, game), phase, ...changes }, (options) => ({
      ...options,
      fixture,
      services: {
        players: { update: (...update) => updates.push(update) },
        results: {
          record(start, end) {
            results.push({ start, end });
            return Promise.resolve({ ratings: [], discounts: [], bests: [], listings: [] });
          },
        },
        dailySeeds: { seedOf: () => 2027 },
        recordings: recordings ?? options.services.recordings,
      },
    }));
    Object.assign(this, { results, updates });
  }

  /** The match's runner, with every step taken that it is owed. */
  get runner() {
    this.loop.catchUp();
    return this.loop.match.runner;
  }

  /** Returns the device, or why it was refused. */
  join(name, { delay = INSTANT, ...wish } = {}) {
    const arrival = arrivalOf(name, wish);
    return refusalOf(this.party, arrival) ?? this.add(new VirtualDevice(this, arrival, delay));
  }

  /** A message that takes no time to arrive. */
  receive(device, ...message) {
    receive(this.loop, device.connection, ...message);
  }

  rename(playerId, name) {
    this.loop.dispatch({ type: "playerChanged", change: { type: "renamed", playerId, name } });
  }

  finish(outcome) {
    this.loop.dispatch({ type: "matchEnded", outcome });
  }

  close(goodbye) {
    this.loop.dispatch({ type: "closed", goodbye });
  }

  /** As the store is given it. `edit` may change the parsed text. */
  save(edit = (_saved) => {}) {
    this.loop.catchUp();
    const save = writeSavedRoom(this.loop.save(null));
    const saved = JSON.parse(save.saved);
    edit(saved);
    return { ...save, saved: JSON.stringify(saved) };
  }

  /** Carries on from a save in a new loop. Every device has to connect again. */
  restart(text = this.save().saved, log = null) {
    for (const device of this.devices) device.online = false;
    const { party, match } = readSavedRoom(this.party.catalogue, text);
    this.loop = new RoomLoop(party, this.options);
    this.loop.restore(match && { ...match, log }, []);
  }
}
