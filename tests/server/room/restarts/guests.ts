/** People on the real client's code, who note where each of their matches stopped and went on. */

import { expect, onTestFinished } from "vitest";
import { createRoom } from "../../../../client/net/new-room.ts";
import { Predictor } from "../../../../client/net/predictor.ts";
import { RoomSocket } from "../../../../client/net/room-socket.ts";
import { itemsOf } from "../../../../client/net/scene-model.ts";
import { Hand } from "../../../../loadtest/hand.ts";
import { Down, Up } from "../../../../shared/protocol/messages.ts";
import { worldChecksum } from "../../../../shared/sim/simulation.ts";
import { ADMIN_TOKEN, until } from "../../../support/cluster.ts";
import { findGame } from "../../../support/games.ts";
import { newKey, stranger } from "../../../support/visitors.ts";

const ACT_EVERY_MS = 100;
const PRESS_EVERY_MS = 1000;

/** The first goal wins, and it is hard to stop. */
export const SHORT_MATCH = {
  game: "air-hockey",
  tuning: {
    goalsToWin: 1,
    goalWidth: 0.7,
    malletRadius: 0.04,
    puckDrag: 0.05,
    railBounce: 1,
    sideSeconds: 3,
  },
};

export const callerAt = (origin) => ({ ...stranger(origin), adminToken: ADMIN_TOKEN });

let handSeed = 0;

export class Guest {
  /** For each time that it came back to a match: `{from, to, warned}`. */
  returns = [];
  /** The ids of the matches that it has seen under way. */
  played = new Set();
  wantsToPlay = true;
  #warned = false;
  #pressedAt = 0;

  constructor(caller, code, role = "player", deviceKey = newKey()) {
    this.socket = new RoomSocket(caller, code, { deviceKey, role });
    this.client = this.socket.client;
    this.client.listeners.add((type, payload) => this.#hear(type, payload));
    const timer = setInterval(() => this.#act(), ACT_EVERY_MS);
    onTestFinished(() => {
      clearInterval(timer);
      this.socket.close();
    });
  }

  /** The connection's status until it is open, and then the room's phase. */
  get standing() {
    const { name, reason } = this.socket.status.value;
    return name === "open" ? this.client.party.value?.phase.name : reason ?? name;
  }

  get tick() {
    return this.client.predictor?.timeline.latestSnapshot?.tick ?? 0;
  }

  press(label) {
    const [person] = this.client.people.value;
    const shown = person && this.client.sceneOf(person.id);
    const found = shown &&
      itemsOf(shown.scene).find(({ item }) => item.enabled && item.label?.match(label));
    const value = found?.item.kind === "toggle" ? { value: !found.item.value } : {};
    if (found) this.client.send(Up.scene, [person.id, shown.layer, { ...found.event, ...value }]);
    return Boolean(found);
  }

  #hear(type, payload) {
    const { client } = this;
    if (type === Down.match && payload && !client.predictor) {
      const game = findGame(payload.game);
      this.hand = new Hand(game.card.input, ++handSeed);
      client.watch(new Predictor(game, payload.setup));
    }
    if (type === Down.notice) this.#warned = /restarting/.test(payload);
    if (!client.predictor || (type !== Down.state && type !== Down.fullState)) return;

    const { game, timeline } = client.predictor;
    const { id } = client.match.value;
    const seen = { id, tick: this.tick, checksum: worldChecksum(game, timeline.latestSnapshot) };
    if (type === Down.fullState && this.seen) {
      if (this.#warned || this.seen.id === id) {
        this.returns.push({ from: this.seen, to: seen, warned: this.#warned });
      }
      this.#warned = false;
    }
    this.seen = seen;
    if (seen.tick > 0) this.played.add(id);
  }

  #act() {
    const { client, standing } = this;
    const [person] = client.people.value;
    const nowMs = performance.now();
    const seat = person ? client.seatOf(person.id) : -1;
    if (standing === "playing" && seat >= 0) {
      client.offer(seat, client.predictor.game.card.input, this.hand.sample(nowMs));
    }
    if (!person || nowMs - this.#pressedAt < PRESS_EVERY_MS) return;
    this.#pressedAt = nowMs;
    if (client.clock.value?.showing === "replay") client.send(Up.request, "skipReplay");
    if (this.wantsToPlay && !person.ready) this.press(/^(Ready|Rematch|Play next)/);
  }
}

/** Opens `count` rooms, each with two people, who play as soon as they can. */
export async function openDuels(origin, count, plan) {
  const guests = [];
  for (let room = 0; room < count; room++) {
    const callers = [callerAt(origin), callerAt(origin)];
    const code = await createRoom(callers[0], plan);
    guests.push(...callers.map((caller) => new Guest(caller, code)));
  }
  await allPlayOn(guests);
  return guests;
}

/** Settles once each has seen play go on from where it is now. */
export async function allPlayOn(guests) {
  const waiting = new Map(guests.map((guest) => [guest, { last: guest.seen, steps: 0 }]));
  await until(() => {
    for (const [guest, watch] of waiting) {
      // One step may be a state that was on its way, and another the state that it resumes from.
      if (guest.standing === "playing" && guest.seen?.tick > watch.last?.tick) watch.steps++;
      watch.last = guest.seen;
      if (watch.steps > 2) waiting.delete(guest);
    }
    expect([...waiting.keys()].map((guest) => `${guest.socket.code} ${guest.standing}`)).toEqual(
      [],
    );
  });
}
