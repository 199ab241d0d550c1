/** A real `Session` and real `RoomClient`s, joined by a pretend network that runs on pretend time. */

import { Mirror } from "../../client/net/mirror.ts";
import { RoomClient } from "../../client/net/room-client.ts";
import { itemsOf } from "../../client/scenes/model.ts";
import { refusalOf } from "../../server/rooms/admission.ts";
import { createParty } from "../../server/rooms/party.ts";
import { MESSAGE_SCHEMAS } from "../../server/rooms/message-schemas.ts";
import { Session } from "../../server/rooms/session.ts";
import { findGame } from "../../shared/games/registry.ts";
import { characterFrom } from "../../shared/protocol/character.ts";
import { Down, Up } from "../../shared/protocol/messages.ts";
import { DEFAULT_SETTINGS } from "../../shared/protocol/profile.ts";
import { pack } from "../../shared/sim/input.ts";
import { between, createRandom } from "../../shared/sim/random.ts";
import { TICK_MS } from "../../shared/sim/time.ts";

export const LAGGY = { roundTripMs: 150, jitterMs: 30 };
const STEP_MS = TICK_MS / 4;

/** One direction of a connection: late, uneven, and in order. */
class Wire {
  queue = [];

  constructor(room, delay) {
    Object.assign(this, { room, ...delay });
  }

  post(deliver) {
    const jitter = between(this.room.random, -this.jitterMs, this.jitterMs);
    this.queue.push({ dueMs: this.room.nowMs + this.roundTripMs / 2 + jitter, deliver });
  }

  flush() {
    while (this.queue[0]?.dueMs <= this.room.nowMs) this.queue.shift().deliver();
  }
}

class VirtualDevice {
  /** Every message that it has been sent. */
  heard = [];
  stalledUntil = 0;
  online = false;
  /** Called several times a tick. */
  onStep = () => {};

  constructor(room, arrival, delay) {
    Object.assign(this, { room, arrival, delay });
    // No two clocks agree.
    const skewMs = between(room.random, -1e6, 1e6);
    this.client = new RoomClient((type, payload) => {
      const { connection } = this;
      const checked = MESSAGE_SCHEMAS[type].parse(payload);
      if (this.online) this.up.post(() => room.session.receive(connection, type, checked));
    }, () => room.nowMs + skewMs);
    this.connect();
  }

  connect() {
    const [up, down] = [new Wire(this.room, this.delay), new Wire(this.room, this.delay)];
    Object.assign(this, { up, down, online: true });
    this.connection = this.room.session.join(this.arrival, {
      send: (type, payload) => {
        const copy = payload instanceof Uint8Array ? payload.slice() : structuredClone(payload);
        down.post(() => {
          this.heard.push([type, copy]);
          this.client.receive(type, copy);
        });
      },
      close: () => down.post(() => this.online = false),
    });
    this.client.connected();
  }

  drop() {
    this.online = false;
    this.room.session.drop(this.connection);
  }

  step() {
    if (!this.online) return;
    const { client } = this;
    if (this.room.nowMs >= this.stalledUntil) {
      for (const wire of [this.up, this.down]) wire.flush();
    }
    client.update();
    const match = client.match.value;
    if (match && !client.mirror && client.welcome.value.role !== "phone") {
      client.watch(new Mirror(findGame(match.game), match.setup));
    }
    this.onStep();
  }

  get person() {
    return this.client.people.value[0];
  }

  get seat() {
    return this.client.seatOf(this.person.id);
  }

  hold(input) {
    const layout = findGame(this.client.match.value.game).card.input;
    this.client.offer(this.seat, layout, pack(layout, input));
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

  payloads(type) {
    return this.heard.filter(([heard]) => heard === type).map(([, payload]) => payload);
  }

  get goodbye() {
    return this.payloads(Down.goodbye)[0];
  }
}

export class VirtualRoom {
  nowMs = 1000;
  random = createRandom(7);
  devices = [];
  /** By tick: the samples that the server stepped with. */
  stepped = [];
  results = [];
  updates = [];
  #frame = 0;

  constructor(game, { startAtOnce = false, recordings = undefined, ...changes } = {}) {
    this.party = Object.assign(createParty("BCDF", game, 1), changes);
    this.options = {
      now: () => this.nowMs / TICK_MS,
      startAtOnce,
      services: {
        players: { update: (...update) => this.updates.push(update) },
        results: {
          record: (start, end) => {
            this.results.push({ start, end });
            return Promise.resolve({ ratings: [], discounts: [], bests: [], listings: [] });
          },
        },
        dailySeeds: { seedOf: () => 2027 },
        recordings: recordings ?? {
          begin: () => ({
            beforeStep: (world, samples) => this.stepped[world.tick] = [...samples],
            end() {},
          }),
        },
      },
    };
    this.session = new Session(this.party, this.options);
  }

  /** Carries on with a saved party in a new session. Every device has to connect again. */
  restart(party, resumed) {
    for (const device of this.devices) device.online = false;
    this.party = party;
    this.session = new Session(party, { ...this.options, resumed });
  }

  get live() {
    return this.session.referee.live;
  }

  arrival(name, { role = "player", screenId = null, key = name, settings = {} } = {}) {
    const profile = {
      id: name,
      name,
      character: characterFrom(1),
      settings: { ...DEFAULT_SETTINGS, ...settings },
    };
    return { keyHash: key, profile, role, screenId, sharedOrigin: null };
  }

  /** Returns the device, or why it was refused. */
  join(name, { delay = { roundTripMs: 0, jitterMs: 0 }, ...wish } = {}) {
    const arrival = this.arrival(name, wish);
    const refusal = refusalOf(this.party, arrival);
    if (refusal) return refusal;
    const device = new VirtualDevice(this, arrival, delay);
    this.devices.push(device);
    this.run(0.3);
    return device;
  }

  /** Everyone gets ready, and the countdown runs out. */
  start() {
    for (const device of this.devices) {
      if (device.online && device.person) device.press(/Ready|Rematch/);
    }
    this.run(3.6);
  }

  run(seconds, isDone = () => false) {
    for (const end = this.nowMs + 1000 * seconds; this.nowMs < end && !isDone();) {
      this.nowMs += STEP_MS;
      const frame = Math.floor(this.nowMs / TICK_MS + 1e-6);
      if (frame > this.#frame) this.session.advance(this.#frame = frame);
      for (const device of this.devices) device.step();
    }
  }
}
