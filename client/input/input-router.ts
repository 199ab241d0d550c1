/** Joins a page's devices to a room: samples during play, and who may work the menus. */

import { signal } from "@preact/signals";
import { Down, Up } from "../../shared/protocol/messages.ts";
import type { PersonView } from "../../shared/protocol/party-view.ts";
import { DEFAULT_SETTINGS } from "../../shared/protocol/profile.ts";
import type { Card } from "../../shared/sim/card.ts";
import { type Cue, type Pad, padWith } from "../../shared/sim/controls.ts";
import { pack } from "../../shared/sim/input.ts";
import { goTo } from "../browser/address.ts";
import { attempt } from "../browser/optional.ts";
import { findListing } from "../games/registry.ts";
import type { RoomClient } from "../net/room-client.ts";
import { primaryEvent } from "../net/scene-model.ts";
import { missedReadings } from "./catch-up.ts";
import { InputDevices } from "./devices.ts";
import { focusedControl, goBack, openDialog } from "./focus.ts";
import { GuestJoining } from "./guest-joining.ts";
import { interceptMenus, type MenuEvent } from "./menus.ts";
import { admitKey } from "./presses.ts";
import { leanOrStandIn } from "./stand-ins.ts";

/** After play stops, presses still meant for the game must not answer a menu. */
const MENU_GUARD_MS = 1000;
const BUZZ_MS = 35;

type Reader = ReturnType<Card["controls"]["createReader"]>;

export class InputRouter {
  readonly devices: InputDevices;
  readonly joining: GuestJoining;
  /** The control mode of the first person here who has a seat. */
  readonly mode = signal<string | null>(null);
  /** The id of the person whose menu the screen shows, if several here have one. */
  readonly menuOwner = signal<number | null>(null);
  /** Whether someone here is playing, or was so lately that their presses are still meant for it. */
  readonly justPlayed = signal(false);
  #readers = new Map<number, Reader>();
  /** By seat: what its reader was given last. */
  #lastReadings = new Map<number, Pad>();
  #pressed: boolean[] = [];
  /** By person: their gamepad is working a menu over the match, and is kept from the game. */
  #aside: boolean[] = [];
  /** The gamepad that moved the focus last. A press on any other means the yellow button. */
  #steering: number | null = null;
  #wasPlaying = false;
  #playedMs = -Infinity;
  #buzzes = Infinity;

  constructor(private readonly client: RoomClient, signal: AbortSignal) {
    this.devices = new InputDevices(() => this.#route(), () => this.pause(), signal);
    this.joining = new GuestJoining(client, this.devices);
    client.listeners.add((...[type]) => {
      if (type === Down.recentre) this.devices.tilt.recentre();
      if (type === Down.match) this.#readers.clear();
      if (type === Down.clock) this.#lastReadings.clear();
    });
    interceptMenus((event) => this.#intercept(event), signal);
    document.addEventListener("visibilitychange", () => {
      // Someone who plays alone holds nobody up by looking away.
      if (document.hidden && client.party.peek()?.people.length === 1) this.pause();
    }, { signal });
  }

  peopleWithMenus(): PersonView[] {
    return this.client.people.value.filter(({ id }) => this.client.sceneOf(id));
  }

  /** Whose menu the screen shows: `menuOwner`'s, for as long as they have one. */
  shownPerson(): PersonView | undefined {
    const people = this.peopleWithMenus();
    return people.find(({ id }) => id === this.menuOwner.value) ?? people[0];
  }

  /** Call it from a tap. It asks only if the room's game is played by tilt. */
  askForTilt(): void {
    const game = this.client.party.peek()?.game;
    if (game && findListing(game)!.card.controls.tilt) void this.devices.tilt.ask();
  }

  pause(): void {
    if (this.client.party.peek()?.phase.name === "playing") this.client.send(Up.request, "pause");
  }

  #route(): void {
    const { client } = this;
    const people = client.people.peek();
    const playing = client.party.peek()?.phase.name === "playing";
    const pads = this.devices.read(
      people.map(({ id }) => id),
      client.welcome.peek()?.settings ?? DEFAULT_SETTINGS,
    );
    let first = true;
    // A button that kept the focus from the menus would take Space from the game.
    if (playing && !this.#wasPlaying && !openDialog()) focusedControl()?.blur();
    this.#wasPlaying = playing;

    pads.forEach((pad, index) => {
      const person: PersonView | undefined = people[index];
      const seat = person && playing ? client.seatOf(person.id) : -1;
      const pressed = pad.primary || pad.secondary || pad.pointers.some(({ lifted }) => !lifted);
      const press = pressed && !this.#pressed[index];
      this.#pressed[index] = pressed;
      if (seat >= 0) {
        const { device, nowMs } = pad;
        const inMenu = device === "gamepad" && this.#hasMenu(person);
        this.#aside[index] = inMenu || (this.#aside[index] && pressed);
        this.#play(seat, this.#aside[index] ? padWith({ device, nowMs }) : pad, press, first);
        first = false;
      } else if (press && pad.device === "keyboard" && !this.justPlayed.peek() && admitKey()) {
        this.#pressInMenu(person);
      }
    });
    this.justPlayed.value = performance.now() - this.#playedMs <= MENU_GUARD_MS;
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
    if (client.clock.peek()?.showing === "countdown" && tick === null) this.devices.tilt.settle();
    if (!this.#readers.has(seat)) this.#readers.set(seat, controls.createReader());
    const known = Object.hasOwn(controls.modes, mode) ? mode : Object.keys(controls.modes)[0];
    const reading = { ...pad, tick: Math.floor(tick ?? 0), tilt: controls.tilt ? pad.tilt : null };
    reading.lean = leanOrStandIn(reading, controls.modes[known]);
    const sampleOf = (held: Pad) => pack(input, this.#readers.get(seat)!(held, known));
    const last = this.#lastReadings.get(seat);
    const missed = last ? missedReadings(last, reading.nowMs).map(sampleOf) : [];
    this.#lastReadings.set(seat, reading);
    client.offer(seat, input, sampleOf(reading), missed);
  }

  /** A phone is told its cue. A screen works it out from the tick that it shows. */
  #cueOf(seat: number, tick: number | null): Cue | null {
    const { predictor, cue, clock } = this.client;
    if (!predictor) return cue.peek();
    const shown = predictor.reach(tick ?? clock.peek()?.holdTick ?? 0);
    if (shown === null) return null;
    return predictor.game.cue(
      predictor.timeline.worldAt(Math.floor(shown)).state,
      seat,
      predictor.setup,
    );
  }

  #follow({ mode, buzzes }: Cue): void {
    this.mode.value = mode;
    const wanted = buzzes > this.#buzzes && this.client.welcome.peek()?.settings.vibration;
    // iOS has no vibration, and other browsers refuse it before the first tap.
    if (wanted) {
      attempt(() => navigator.userActivation?.hasBeenActive && navigator.vibrate(BUZZ_MS));
    }
    this.#buzzes = buzzes;
  }

  /** On a TV with nobody at its keyboard, the button sits its presser down. */
  #pressInMenu(person: PersonView | undefined): void {
    const { client } = this;
    if (!person) {
      if (client.welcome.peek()?.role === "screen" && client.party.peek()) this.joining.press(null);
      return;
    }
    const home = client.party.peek()?.phase.name === "result" && client.match.peek()?.home;
    if (home) return goTo(home);
    const shown = client.sceneOf(person.id);
    const event = shown && primaryEvent(shown.scene);
    if (event) client.send(Up.scene, [person.id, shown.layer, event]);
  }

  /** Whether a menu is open over the match. */
  #hasMenu({ id }: PersonView): boolean {
    return openDialog() !== undefined || this.client.sceneOf(id)?.layer === "game";
  }

  /** Escape or Start: pauses, leaves a menu's page, or resumes. */
  #togglePause(person: PersonView | undefined): void {
    const phase = this.client.party.peek()?.phase;
    if (phase?.name === "playing") return this.pause();
    const canResume = phase?.name === "paused" && phase.pause.reason === "asked";
    if (!goBack() && canResume && person) this.#pressInMenu(person);
  }

  /** Takes the events that mean something else in a room, and leaves the rest to move the focus. */
  #intercept({ command, gamepad }: MenuEvent): boolean {
    const { client, devices } = this;
    if (!command || openDialog()) return false;
    const people = client.people.peek();
    const holder = gamepad === null ? 0 : devices.holderOf(gamepad);
    const person = holder === null ? undefined : people[holder];
    const playing = client.party.peek()?.phase.name === "playing";

    const isRefusal = command === "back" || command === "pause";
    if (isRefusal && this.joining.asking.peek()?.gamepad === gamepad) this.joining.cancel();
    else if (command === "pause") this.#togglePause(person);
    else if (command === "seatMenu") playing && client.send(Up.request, "seatMenu");
    else if (playing && people.some(({ id }) => client.seatOf(id) >= 0)) {
      return gamepad === null || !person || !this.#hasMenu(person) ||
        this.#work(command, gamepad, person);
    } else if (!this.justPlayed.peek()) return this.#work(command, gamepad, person);
    return true;
  }

  /** One step in a menu. False leaves it to the focus. */
  #work(command: MenuEvent["command"], gamepad: number | null, person?: PersonView): boolean {
    const { client } = this;
    const isSteering = this.#steering === gamepad;
    if (command === "back") {
      // It never leaves the room: that takes the button in the corner.
      const isOwn = !person || (this.shownPerson() ?? person).id === person.id;
      if (isOwn && !goBack()) focusedControl()?.blur();
      return true;
    }
    if (command !== "press") {
      this.#steering = gamepad;
      if (person && gamepad !== null) this.menuOwner.value = person.id;
      return false;
    }
    if (isSteering && focusedControl()) return false;
    const canJoin = client.party.peek() && client.welcome.peek()?.role !== "spectator";
    if (person) this.#pressInMenu(person);
    else if (canJoin && gamepad !== null) this.joining.press(gamepad);
    else return false;
    return true;
  }
}
