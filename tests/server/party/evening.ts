/** A party with pretend browsers around it, and no match but the effects that would run one. */

import assert from "node:assert/strict";
import { CATALOGUE } from "../../support/games.ts";
import { Menus } from "../../../server/menus/menus.ts";
import { placeOfTab, refusalOf } from "../../../server/party/admission.ts";
import { AWAY_SECONDS } from "../../../server/party/devices.ts";
import { NO_SHOW_SECONDS } from "../../../server/party/match-flow.ts";
import { findDevice, isConnected, isInMatch, screenOf } from "../../../server/party/queries.ts";
import { transition } from "../../../server/party/transition.ts";
import { readSavedRoom, writeSavedRoom } from "../../../server/room/saved-room.ts";
import { emptyParty } from "../../../testing/room.ts";
import { arrivalOf } from "../../support/virtual-room.ts";

export const BROWSERS = 10;

/** All but its catalogue, so that a transition that wrote to its argument would throw. */
function freeze(value) {
  if (typeof value !== "object" || value === null || value === CATALOGUE) return value;
  for (const part of Object.values(value)) freeze(part);
  return Object.freeze(value);
}

/** The buttons and switches of a scene that can be pressed, in reading order. */
export function controlsOf(scene) {
  return Object.values(scene?.elements ?? {}).filter(({ visible }) => visible)
    .flatMap((element) => element.kind === "list" ? element.items : [element])
    .filter(({ kind, visible, enabled }) => /button|toggle/.test(kind) && visible && enabled);
}

export class Evening {
  /** The last two are second devices of the first two players. */
  browsers = Array.from({ length: BROWSERS }, (_, index) => ({
    player: `P${index % (BROWSERS - 2)}`,
    key: `tab ${index}`,
    /** The place that its socket is open to, and the role that it was last given. */
    deviceId: null,
    role: null,
  }));
  seconds = 0;
  isClosed = false;
  /** By id: whether it is running, how it ended, and what was sent to the store. */
  matches = new Map();
  #awaySince = new Map();
  #menus = new Map();

  constructor({ game, kind }) {
    const isQuick = kind === "quick";
    const phase = kind === "friends"
      ? { name: "lobby", expectsFriends: true }
      : { name: "gathering", secondsLeft: NO_SHOW_SECONDS, arranged: null };
    this.party = freeze({
      ...emptyParty(CATALOGUE, game),
      phase,
      ...(isQuick && { invited: ["P1", "P2"], options: CATALOGUE.find(game).card.versus }),
    });
  }

  dispatch(event) {
    const before = this.party;
    const { party, effects } = transition(before, event);
    this.party = freeze(party);
    for (const effect of effects) this.#carryOut(effect, before.match?.id);
    if (event.type === "secondPassed") this.#checkExpiries(before);
  }

  /** Returns why it was refused, or null. */
  arrive(browser, wish) {
    const arrival = arrivalOf(browser.player, { key: browser.key, ...wish });
    const refusal = refusalOf(this.party, arrival);
    if (refusal) return refusal;
    this.dispatch({ type: "arrived", arrival });
    const { id, role } = placeOfTab(this.party, arrival);
    Object.assign(browser, { deviceId: id, role });
    return null;
  }

  drop(browser) {
    const { deviceId } = browser;
    if (deviceId === null) return;
    browser.deviceId = null;
    this.#awaySince.set(deviceId, this.seconds);
    this.dispatch({ type: "dropped", deviceId });
  }

  wait(seconds) {
    for (let passed = 0; passed < seconds && !this.isClosed; passed++) {
      this.seconds++;
      this.dispatch({ type: "secondPassed" });
    }
  }

  /** Through the store's text, with the match lost if it is `lost`. */
  restart(lost) {
    const { setup, id } = this.party.match ?? {};
    if (lost && isInMatch(this.party)) this.matches.get(id).ends.push("lost");
    for (const match of this.matches.values()) {
      Object.assign(match, { running: false, resent: true });
    }
    for (const browser of this.browsers) {
      if (browser.deviceId !== null) this.#awaySince.set(browser.deviceId, this.seconds);
      browser.deviceId = null;
    }
    this.#menus.clear();
    this.party = this.restored();
    const match = lost ? { name: "lost" } : { name: "intact", setup };
    const secret = `${this.party.secret}+`;
    this.dispatch({ type: "restarted", match, players: [], arranged: null, secret });
  }

  restored() {
    const { saved } = writeSavedRoom({ party: this.party, match: null, ticket: null });
    return readSavedRoom(CATALOGUE, saved).party;
  }

  /** The page of their menus that someone is on now; null while they play. */
  sceneOf(personId) {
    if (!this.#menus.has(personId)) {
      const show = (scene) => host.scene = scene;
      const host = { scene: null, show, enter: show, leave: () => show(null) };
      this.#menus.set(personId, { host, menus: new Menus(host, personId, this) });
    }
    const { host, menus } = this.#menus.get(personId);
    menus.refresh();
    return host.scene;
  }

  #carryOut(effect, earlierId) {
    const match = this.matches.get(this.party.match?.id ?? earlierId);
    switch (effect.type) {
      case "openMatch":
        assert(!this.matches.has(effect.match.id), "A match's id is its own.");
        return this.matches.set(effect.match.id, { running: false, ends: [], results: [] });
      case "runMatch":
      case "holdMatch":
        assert.equal(match.running, effect.type === "holdMatch", `A needless ${effect.type}.`);
        return match.running = !match.running;
      case "endMatch":
        return this.matches.get(earlierId).ends.push(effect.outcome);
      case "recordResult":
        return this.matches.get(effect.match.id).results.push(effect.outcome);
      case "hangUp":
        for (const browser of this.browsers) {
          if (browser.deviceId === effect.deviceId) browser.deviceId = null;
        }
        return;
      case "closeRoom":
        return this.isClosed = true;
    }
  }

  /** Time alone takes a place only from a device that has long been away, and has no TV on. */
  #checkExpiries(before) {
    for (const device of before.devices.filter(({ id }) => !findDevice(this.party, id))) {
      assert(this.seconds - this.#awaySince.get(device.id) >= AWAY_SECONDS, "A place went early.");
      assert(!isConnected(screenOf(before, device)), "A phone lost its place at a TV.");
    }
  }
}
