/**
 * One device's view of a room, and its way to act there. It knows no socket and no DOM: pages,
 * load tests and tests all hand it messages and a clock.
 */

import { computed, signal } from "@preact/signals-core";
import { isHeld, replayTickAt, tickAt } from "../../shared/netcode/match-clock.ts";
import type { MatchClock } from "../../shared/protocol/match-clock.ts";
import {
  Down,
  type DownMessage,
  type SceneLayer,
  Up,
  type UpMessage,
} from "../../shared/protocol/messages.ts";
import type { MatchView, PartyView, Welcome } from "../../shared/protocol/party-view.ts";
import type { SceneView } from "../../shared/protocol/scene.ts";
import type { Cue } from "../../shared/sim/controls.ts";
import type { InputLayout } from "../../shared/sim/input.ts";
import { approach } from "../../shared/sim/maths.ts";
import { TICK_MS } from "../../shared/sim/time.ts";
import { InputSender } from "./input-sender.ts";
import type { PredictedState, Predictor } from "./predictor.ts";
import { applySceneMessage } from "./scene-model.ts";
import { ServerClock } from "./server-clock.ts";

/** Our clock eases toward a new estimate by running this much faster or slower… */
const SLEW = 0.1;
/** …unless it is more ticks out than this. */
const JUMP_TICKS = 12;
/** A watcher also waits for the server's batch of analog samples, and for the tick after. */
const WATCHING_TICKS = 5;
/** A screen and its phones hear of a smaller change in lead no sooner than the next. */
const LEAD_STEP = 0.25;

export class RoomClient {
  readonly welcome = signal<Welcome | null>(null);
  readonly party = signal<PartyView | null>(null);
  readonly match = signal<MatchView | null>(null);
  readonly clock = signal<MatchClock | null>(null);
  /** Only a phone is told it. */
  readonly cue = signal<Cue | null>(null);
  /** By `sceneKey`. */
  readonly scenes = signal<Readonly<Record<string, SceneView | null>>>({});
  /** The people at this device. */
  readonly people = computed(() =>
    this.party.value?.people.filter((person) => person.deviceId === this.welcome.value?.deviceId) ??
      []
  );
  /** The seats played while looking at this device's screen. */
  readonly ownSeats = computed(() => {
    const { deviceId } = this.welcome.value ?? {};
    const near = this.party.value?.people
      .filter((person) => person.screenId === deviceId || person.deviceId === deviceId);
    return (near ?? []).map((person) => this.seatOf(person.id)).filter((seat) => seat >= 0);
  });
  /** Hears every message, after this client has. */
  readonly listeners = new Set<(...message: DownMessage) => void>();
  serverClock = new ServerClock();
  predictor: Predictor | null = null;

  #senders = new Map<number, InputSender>();
  #sharedLead: number | null = null;
  #reportedLead = -Infinity;
  #eased: { shift: number; at: number } | null = null;

  constructor(
    readonly send: (...message: UpMessage) => void,
    private readonly nowMs: () => number,
  ) {}

  /** Call it on each new socket, before that socket's first message. */
  connected(): void {
    this.serverClock = new ServerClock();
    this.#senders.clear();
    this.#sharedLead = null;
    this.#reportedLead = -Infinity;
    if (this.predictor) this.watch(this.predictor);
    this.update();
  }

  /** Call it at least ten times a second. */
  update(): void {
    const ping = this.serverClock.takePing(this.#localTick());
    if (ping !== null) this.send(Up.ping, ping);
  }

  /** Starts simulating the current match, once its game has loaded. */
  watch(predictor: Predictor): void {
    this.predictor = predictor;
    this.send(Up.watch, this.match.peek()!.id);
  }

  receive(...message: DownMessage): void {
    this.serverClock.noteHeard(this.#localTick());
    this.#take(...message);
    this.predictor?.receive(...message);
    for (const listener of this.listeners) listener(...message);
  }

  /** A person's seat in the current match; −1 if they have none. */
  seatOf(personId: number): number {
    return this.match.value?.personIds.indexOf(personId) ?? -1;
  }

  /** The scene that a person is in: a menu, or failing that the game's. */
  sceneOf(personId: number): { layer: SceneLayer; scene: SceneView } | null {
    for (const layer of ["menu", "game"] as const) {
      const scene = this.scenes.value[sceneKey(personId, layer)];
      if (scene) return { layer, scene };
    }
    return null;
  }

  /** The tick of the server's clock that this device's player is looking at. */
  serverTick(): number {
    const now = this.#localTick();
    const target = this.serverClock.offset + this.#lead();
    const eased = this.#eased;
    if (!this.serverClock.isKnown) return now + (eased?.shift ?? 0);
    const shift = eased && Math.abs(target - eased.shift) < JUMP_TICKS
      ? approach(eased.shift, target, SLEW * (now - eased.at))
      : target;
    this.#eased = { shift, at: now };
    return now + shift;
  }

  /** The tick that the player is looking at, while the match is running; otherwise null. */
  liveTick(): number | null {
    const clock = this.clock.peek();
    const serverTick = this.serverTick();
    return clock && this.serverClock.isKnown && !isHeld(clock, serverTick)
      ? tickAt(clock, serverTick)
      : null;
  }

  /** The past tick that an instant replay is showing; null outside of one. */
  replayTick(): number | null {
    const clock = this.clock.peek();
    return clock && this.predictor &&
      replayTickAt(clock, this.serverTick(), this.predictor.game.instantReplaySeconds);
  }

  /** What to draw now. */
  predict(): PredictedState | null {
    const clock = this.clock.peek();
    if (!clock || !this.predictor || !this.#eased && !this.serverClock.isKnown) return null;
    const replayTick = this.replayTick();
    const isPast = replayTick !== null || this.ownSeats.peek().length === 0;
    return this.predictor.predict(replayTick ?? tickAt(clock, this.serverTick()), isPast);
  }

  /** Takes what a seat's controls hold now, as `InputSender.offer` does. */
  offer(seat: number, layout: InputLayout, sample: number, missed?: readonly number[]): boolean {
    const tick = this.liveTick();
    if (tick === null) return false;
    if (!this.#senders.has(seat)) {
      const { era } = this.clock.peek()!;
      const sender = new InputSender(layout, (stamp, sent) => {
        this.send(Up.input, [era, seat, stamp, sent]);
        this.serverClock.noteSampleSent(this.#localTick());
        this.predictor?.addOwnSample(seat, stamp, sent);
      });
      this.#senders.set(seat, sender);
    }
    return this.#senders.get(seat)!.offer(sample, Math.floor(tick), missed);
  }

  #take(...[type, payload]: DownMessage): void {
    switch (type) {
      case Down.welcome:
        this.welcome.value = payload;
        break;
      case Down.party:
        this.party.value = payload;
        this.#forgetScenesOfLeavers(payload);
        break;
      case Down.match:
        if (payload) this.serverClock.prepareForMatch();
        // The same match is sent again on a new socket, and when a name in it changes.
        if (payload?.id !== this.match.peek()?.id) {
          this.predictor = this.cue.value = null;
          this.#senders.clear();
        }
        this.match.value = payload;
        break;
      case Down.clock:
        if (payload.era !== this.clock.peek()?.era) this.#senders.clear();
        this.clock.value = payload;
        break;
      case Down.cue:
        this.cue.value = payload;
        break;
      case Down.scene: {
        const key = sceneKey(payload[0], payload[1]);
        const scenes = this.scenes.peek();
        this.scenes.value = {
          ...scenes,
          [key]: applySceneMessage(scenes[key] ?? null, payload[2]),
        };
        break;
      }
      case Down.pong:
        this.serverClock.notePong(payload[0], payload[1], this.#localTick());
        this.#reportLead();
        break;
      case Down.lead:
        this.#sharedLead = payload;
        break;
      case Down.moved:
        if (payload[2] > payload[1]) this.serverClock.hurry();
    }
  }

  #forgetScenesOfLeavers({ people }: PartyView): void {
    const scenes = Object.entries(this.scenes.peek());
    const kept = scenes.filter(([key]) => people.some(({ id }) => id === parseInt(key)));
    if (kept.length < scenes.length) this.scenes.value = Object.fromEntries(kept);
  }

  #localTick(): number {
    return this.nowMs() / TICK_MS;
  }

  /** How far ahead of the server the player is looking; negative for someone who only watches. */
  #lead(): number {
    const { lead, lag } = this.serverClock;
    const welcome = this.welcome.peek();
    if (this.match.peek() && this.ownSeats.peek().length === 0) return -lag - WATCHING_TICKS;
    if (this.#sharedLead === null) return lead;
    return this.#sharedLead -
      (welcome?.role === "phone" ? welcome.settings.screenLagMs / TICK_MS : 0);
  }

  #reportLead(): void {
    const role = this.welcome.peek()?.role;
    const { lead } = this.serverClock;
    if (
      (role !== "phone" && role !== "screen") || Math.abs(lead - this.#reportedLead) < LEAD_STEP
    ) return;
    this.#reportedLead = lead;
    this.send(Up.lead, lead);
  }
}

function sceneKey(personId: number, layer: SceneLayer): string {
  return `${personId}/${layer}`;
}
