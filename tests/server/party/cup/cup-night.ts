import { sideCount } from "../../../../shared/sim/game.ts";
import { CATALOGUE } from "../../../support/games.ts";
import { VirtualRoom } from "../../../support/virtual-room.ts";

export const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

/** A TV and `count` people in a cup, who do everything through their menus. */
export class CupNight {
  /** Every match that has been played: its game, and each side's names, with null for a bot. */
  matches = [];

  constructor(
    count,
    { length = /Sprint/, roleOf = (_index) => "phone", catalogue = CATALOGUE } = {},
  ) {
    const [{ card }] = catalogue.games;
    this.room = new VirtualRoom(card.id, { catalogue, recordings: { begin: () => null } });
    this.tv = this.room.join("TV", { role: "screen" });
    this.people = NAMES.slice(0, count).map((name, index) =>
      this.room.join(name, { role: roleOf(index) })
    );
    if (length) this.people[0].press(/Fieldhouse Cup/, length);
  }

  /** As the TV is shown it. */
  get cup() {
    return this.tv.client.party.value.cup;
  }

  get points() {
    return Object.fromEntries(this.cup.table.map(({ name, points }) => [name, points]));
  }

  get present() {
    return this.people.filter((device) => device.online);
  }

  /** The devices of the next heat's people, and of everyone else. */
  get players() {
    const ids = this.cup.heats[0].flat().map(({ personId }) => personId);
    return this.people.filter(({ person }) => ids.includes(person?.id));
  }

  get waiting() {
    return this.present.filter((device) => !this.players.includes(device));
  }

  join(name, wish = {}) {
    this.people.push(this.room.join(name, { role: "phone", ...wish }));
    return this.people.at(-1);
  }

  /** Everyone votes for `game` if it is on offer, and does not mind otherwise. */
  vote(game = /Don't mind/) {
    while (this.cup.step === "vote") {
      const device = this.present.find(({ person }) => !person.ready);
      device.press(device.button(game) ? game : /Don't mind/);
    }
  }

  startHeat() {
    for (const device of this.players) device.press(/Ready/);
  }

  /** Ends the match, with the sides ranked by `meritOf` their people's names. */
  finishHeat(meritOf) {
    const { game, seats, setup } = this.room.party.match;
    const sides = Array.from(
      { length: sideCount(setup) },
      (_, side) =>
        seats.filter((_, seat) => setup.sides[seat] === side)
          .map(({ name, bot }) => bot ? null : name),
    );
    const scores = sides.map(meritOf);
    const ranks = scores.map((own) => scores.filter((other) => other > own).length);
    this.room.finish({ ranks, scores, unit: "points" });
    this.matches.push({ game, sides });
    this.room.run(0.3);
  }

  playHeat(meritOf) {
    this.startHeat();
    this.finishHeat(meritOf);
    for (const device of this.present) device.press(/Continue/);
  }

  /** Returns its matches. */
  playEvent(meritOf, game) {
    const before = this.matches.length;
    this.vote(game);
    while (this.cup.step === "draw") this.playHeat(meritOf);
    return this.matches.slice(before);
  }

  /** Saves the room as text, and carries on from that with nobody connected. */
  restart(edit) {
    this.room.restart(this.room.save(edit).saved);
  }

  reconnect(devices = [this.tv, ...this.people]) {
    for (const device of devices) device.connect();
    this.room.run(0.3);
  }
}

/** The side with the earliest name wins, and bots lose. */
export function byName(names) {
  return Math.max(...names.map((name) => name ? 10 - NAMES.indexOf(name) : 0));
}

export function level() {
  return 1;
}
