/** Each person's scenes: their menus, and whatever the game shows their seat during play. */

import { Down, type SceneLayer } from "../../shared/protocol/messages.ts";
import type { SceneEvent } from "../../shared/protocol/scene.ts";
import type { SeatContext } from "../games/contract.ts";
import type { MatchRunner } from "../match/match-runner.ts";
import { Menus, type PartyHolder } from "../menus/menus.ts";
import type { Person } from "../party/party.ts";
import { deviceOf, findPerson, isInMatch, seatOf } from "../party/queries.ts";
import { SceneHost } from "../scenes/host.ts";
import type { Connections } from "./connections.ts";

interface MenuSession {
  hosts: Record<SceneLayer, SceneHost>;
  menus: Menus;
  /** While they play a game that has scenes of its own. */
  seat: { runner: MatchRunner; context: SeatContext; refresh(): void } | null;
}

interface MenuRoom extends PartyHolder {
  readonly connections: Connections;
}

export class MenuSessions {
  /** By person. */
  #sessions = new Map<number, MenuSession>();

  constructor(private readonly room: MenuRoom) {}

  /** Declares everyone's menus afresh, and hands each seat's other layer to the game. */
  refresh(runner: MatchRunner | undefined): void {
    const { party } = this.room;
    for (const id of this.#sessions.keys()) if (!findPerson(party, id)) this.#sessions.delete(id);
    for (const person of party.people) {
      const session = this.#sessions.get(person.id) ?? this.#begin(person.id);
      this.#seat(session, person, isInMatch(party) ? runner : undefined);
      session.menus.refresh();
    }
  }

  refreshSeats(): void {
    for (const { seat } of this.#sessions.values()) seat?.refresh();
  }

  toggleSeatMenus(seats: readonly number[]): void {
    for (const { seat } of this.#sessions.values()) {
      if (seat && seats.includes(seat.context.seat)) seat.context.menuOpen = !seat.context.menuOpen;
    }
  }

  handle(personId: number, layer: SceneLayer, event: SceneEvent): void {
    const session = this.#sessions.get(personId);
    if (layer === "menu") session?.menus.handle(event);
    // A paused match takes no steps, so its commands would only pile up.
    else if (this.room.party.phase.name === "playing") session?.hosts.game.handle(event);
  }

  resend(personId: number): void {
    for (const host of Object.values(this.#sessions.get(personId)?.hosts ?? {})) host.resend();
  }

  #begin(personId: number): MenuSession {
    const { room } = this;
    const hostFor = (layer: SceneLayer) =>
      new SceneHost((message) => {
        const person = findPerson(room.party, personId);
        if (person) room.connections.send(person.deviceId, Down.scene, [personId, layer, message]);
      });
    const hosts = { menu: hostFor("menu"), game: hostFor("game") };
    const session = { hosts, menus: new Menus(hosts.menu, personId, room), seat: null };
    this.#sessions.set(personId, session);
    return session;
  }

  #seat(session: MenuSession, person: Person, runner: MatchRunner | undefined): void {
    const { party } = this.room;
    const onPhone = deviceOf(party, person).role === "phone";
    if (session.seat?.runner === runner && session.seat?.context.onPhone === onPhone) return;
    session.hosts.game.leave();
    session.seat = null;
    const seat = seatOf(party, person);
    const seatScenes = party.catalogue.serverPart(party.game)?.seatScenes;
    if (!runner || seat < 0 || !seatScenes) return;

    const context: SeatContext = {
      scenes: session.hosts.game,
      seat,
      setup: runner.match.setup,
      world: runner.world,
      onPhone,
      menuOpen: false,
      command: (name, ...args) => void runner.match.command({ seat, name, args }),
    };
    session.seat = { runner, context, refresh: seatScenes(context) };
  }
}
