/** Joins a page's devices to a room: samples during play, and the one button in menus. */

import { signal } from "@preact/signals";
import { Down, Up } from "../../shared/protocol/messages.ts";
import { MAX_PEOPLE, type PersonView } from "../../shared/protocol/party-view.ts";
import { DEFAULT_SETTINGS } from "../../shared/protocol/profile.ts";
import type { Card } from "../../shared/sim/card.ts";
import type { Cue, Pad } from "../../shared/sim/controls.ts";
import { pack } from "../../shared/sim/input.ts";
import { findListing } from "../games/registry.ts";
import type { RoomClient } from "../net/room-client.ts";
import { primaryEvent } from "../scenes/model.ts";
import { connectedGamepads, readGamepad } from "./gamepads.ts";
import { Hands } from "./hands.ts";

/** After play stops, presses still meant for the game must not answer a menu. */
const MENU_GUARD_MS = 1000;
const BUZZ_MS = 35;

type Reader = ReturnType<Card["controls"]["createReader"]>;

export class Driver {
  readonly hands: Hands;
  /** The control mode of the first person here who has a seat. */
  readonly mode = signal<string | null>(null);
  #readers = new Map<number, Reader>();
  #pressed: boolean[] = [];
  #gamepadsPressed = 0;
  #startHeld = false;
  #playedMs = -Infinity;
  #buzzes = Infinity;

  constructor(private readonly client: RoomClient, signal: AbortSignal) {
    this.hands = new Hands(() => this.#drive(), signal);
    client.listeners.add((...[type]) => {
      if (type === Down.recentre) this.hands.tilt.recentre();
      if (type === Down.match) this.#readers.clear();
    });
    addEventListener("keydown", ({ code }) => code === "Escape" && this.#pause(), { signal });
    document.addEventListener("visibilitychange", () => {
      // Someone who plays alone holds nobody up by looking away.
      if (document.hidden && client.party.peek()?.people.length === 1) this.#pause();
    }, { signal });
  }

  /** Call it from a tap. It asks only if the room's game is played by tilt. */
  askForTilt(): void {
    const game = this.client.party.peek()?.game;
    if (game && findListing(game)!.card.controls.tilt) void this.hands.tilt.ask();
  }

  #pause(): void {
    if (this.client.party.peek()?.phase.name === "playing") this.client.send(Up.request, "pause");
  }

  #drive(): void {
    const { client } = this;
    const people = client.people.peek();
    const playing = client.party.peek()?.phase.name === "playing";
    const pads = this.hands.read(
      people.length,
      client.welcome.peek()?.settings ?? DEFAULT_SETTINGS,
    );
    let first = true;

    pads.forEach((pad, index) => {
      const person: PersonView | undefined = people[index];
      const seat = person && playing ? client.seatOf(person.id) : -1;
      const pressed = pad.primary || pad.secondary || pad.pointers.some(({ lifted }) => !lifted);
      const press = pressed && !this.#pressed[index];
      this.#pressed[index] = pressed;
      if (seat >= 0) {
        this.#play(seat, pad, press, first);
        first = false;
      } else if (press && pad.pointers.length === 0 && pad.nowMs - this.#playedMs > MENU_GUARD_MS) {
        this.#pressInMenu(person);
      }
    });
    this.#watchGamepads(people.length, playing);
  }

  #play(seat: number, pad: Pad, press: boolean, first: boolean): void {
    const { client } = this;
    const { input, controls } = findListing(client.match.peek()!.game)!.card;
    const tick = client.liveTick();
    const cue = this.#cueOf(seat, tick);
    const mode = cue?.mode ?? this.mode.peek() ?? Object.keys(controls.modes)[0];
    if (first && cue) this.#follow(cue);
    this.#playedMs = pad.nowMs;
    if (press && client.clock.peek()?.showing === "replay" && tick === null) {
      client.send(Up.request, "skipReplay");
    }
    if (!this.#readers.has(seat)) this.#readers.set(seat, controls.createReader());
    const reading = { ...pad, tick: Math.floor(tick ?? 0), tilt: controls.tilt ? pad.tilt : null };
    const known = Object.hasOwn(controls.modes, mode) ? mode : Object.keys(controls.modes)[0];
    client.offer(seat, input, pack(input, this.#readers.get(seat)!(reading, known)));
  }

  /** A phone is told its cue. A screen works it out from the tick that it shows. */
  #cueOf(seat: number, tick: number | null): Cue | null {
    const { mirror, cue, clock } = this.client;
    if (!mirror) return cue.peek();
    const shown = mirror.reach(tick ?? clock.peek()?.holdTick ?? 0);
    if (shown === null) return null;
    return mirror.game.cue(mirror.timeline.worldAt(Math.floor(shown)).state, seat, mirror.setup);
  }

  #follow({ mode, buzzes }: Cue): void {
    this.mode.value = mode;
    const wanted = buzzes > this.#buzzes && this.client.welcome.peek()?.settings.vibration;
    // iOS has no vibration, and other browsers refuse it before the first tap.
    if (wanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    this.#buzzes = buzzes;
  }

  /** On a TV with nobody at its keyboard, the button sits its presser down. */
  #pressInMenu(person: PersonView | undefined): void {
    const { client } = this;
    if (!person) {
      if (client.welcome.peek()?.role === "screen") client.send(Up.addPerson, null);
      return;
    }
    const home = client.party.peek()?.phase.name === "result" && client.match.peek()?.home;
    if (home) return location.assign(home);
    const shown = client.sceneOf(person.id);
    const event = shown && primaryEvent(shown.scene);
    if (event) client.send(Up.scene, [person.id, shown.layer, event]);
  }

  /** Start pauses. In a lobby, a gamepad that nobody owns yet brings in another player. */
  #watchGamepads(people: number, playing: boolean): void {
    const pads = connectedGamepads().map(readGamepad);
    const startHeld = pads.some((pad) => pad.start);
    if (startHeld && !this.#startHeld) this.#pause();
    this.#startHeld = startHeld;

    const spare =
      pads.slice(Math.max(people, 1)).filter((pad) => pad.primary || pad.secondary).length;
    if (spare > this.#gamepadsPressed && !playing && people < MAX_PEOPLE) {
      this.client.send(Up.addPerson, null);
    }
    this.#gamepadsPressed = spare;
  }
}
