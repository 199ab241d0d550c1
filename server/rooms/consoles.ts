/** Each person's scenes: their menus, and whatever the game shows their seat during play. */

import type { SceneLayer } from "../../shared/protocol/messages.ts";
import type { SceneEvent, SceneMessage } from "../../shared/protocol/scene.ts";
import type { SeatContext } from "../games/contract.ts";
import { findServerGame } from "../games/registry.ts";
import { SceneHost } from "../scenes/host.ts";
import { Menus } from "../scenes/menus/menus.ts";
import type { Action } from "./actions.ts";
import type { LiveMatch } from "./live-match.ts";
import { deviceOf, type Party, type Person, seatOf } from "./party.ts";

interface Console {
  hosts: Record<SceneLayer, SceneHost>;
  menus: Menus;
}

export class Consoles {
  #consoles = new Map<Person, Console>();
  #seats: { context: SeatContext; refresh(): void }[] = [];

  constructor(
    private readonly party: Party,
    private readonly send: (person: Person, layer: SceneLayer, message: SceneMessage) => void,
    private readonly act: (person: Person, action: Action) => void,
  ) {}

  refreshMenus(): void {
    for (const person of this.#consoles.keys()) {
      if (!this.party.people.includes(person)) this.#consoles.delete(person);
    }
    for (const person of this.party.people) this.#consoleOf(person).menus.refresh();
  }

  /** Hands each seat's game layer to the game of `live`; with null, takes them all back. */
  setMatch(live: LiveMatch | null): void {
    for (const { hosts } of this.#consoles.values()) hosts.game.leave();
    const seatScenes = live && findServerGame(live.game.card.id)?.seatScenes;
    this.#seats = !seatScenes ? [] : this.party.people.flatMap((person) => {
      const seat = seatOf(this.party, person);
      if (seat < 0) return [];
      const context: SeatContext = {
        scenes: this.#consoleOf(person).hosts.game,
        seat,
        setup: live.match.setup,
        world: live.world,
        onPhone: deviceOf(this.party, person).role === "phone",
        menuOpen: false,
        command: (name, ...args) => void live.match.command({ seat, name, args }),
      };
      return { context, refresh: seatScenes(context) };
    });
  }

  refreshSeats(): void {
    for (const { refresh } of this.#seats) refresh();
  }

  toggleSeatMenus(seats: readonly number[]): void {
    for (const { context } of this.#seats) {
      if (seats.includes(context.seat)) context.menuOpen = !context.menuOpen;
    }
  }

  handle(person: Person, layer: SceneLayer, event: SceneEvent): void {
    // A paused match takes no steps, so its commands would only pile up.
    if (layer === "game" && this.party.phase.name !== "playing") return;
    this.#consoles.get(person)?.hosts[layer].handle(event);
  }

  resend(person: Person): void {
    for (const host of Object.values(this.#consoles.get(person)?.hosts ?? {})) host.resend();
  }

  #consoleOf(me: Person): Console {
    if (!this.#consoles.has(me)) {
      const host = (layer: SceneLayer) => new SceneHost((message) => this.send(me, layer, message));
      const hosts = { menu: host("menu"), game: host("game") };
      const act = (action: Action) => this.act(me, action);
      const menus = new Menus({ scenes: hosts.menu, party: this.party, me, act });
      this.#consoles.set(me, { hosts, menus });
    }
    return this.#consoles.get(me)!;
  }
}
