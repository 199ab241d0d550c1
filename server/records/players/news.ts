/** Tells rooms and queues, on every server, what has become of a player. */

import { randomUUID } from "node:crypto";

/** Events cross between servers, so they are plain data. */
export type PlayerEvent =
  | { type: "renamed"; playerId: string; name: string }
  | { type: "banned" | "pardoned" | "deleted"; playerId: string };

type Listener = (event: PlayerEvent) => void;

interface Bulletin {
  server: string;
  event: PlayerEvent;
}

/** Carries messages between servers. */
export interface MessageBus {
  publish(topic: string, bulletin: Bulletin): unknown;
  subscribe(topic: string, hear: (bulletin: Bulletin) => void): unknown;
}

const TOPIC = "fieldhouse:players";
/** Longer than Colyseus holds a reserved seat, and than a room takes to be resumed. */
const RECENT_MS = 60_000;

export class PlayerNews {
  #server = randomUUID();
  #listeners = new Set<Listener>();
  /** Each player's latest event, the oldest first. */
  #recent = new Map<string, { event: PlayerEvent; heardAt: number }>();

  /** With no `bus`, only this server hears. */
  constructor(private readonly bus?: MessageBus) {
    bus?.subscribe(TOPIC, ({ server, event }) => {
      if (server !== this.#server) this.#hear(event);
    });
  }

  /** This server's listeners have heard by the time it returns, even while Redis is away. */
  announce(event: PlayerEvent): void {
    this.#hear(event);
    this.bus?.publish(TOPIC, { server: this.#server, event });
  }

  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** For a room that a player enters: what has happened to them, perhaps since they were let in. */
  repeat(playerId: string, listener: Listener): void {
    this.#dropOld();
    const latest = this.#recent.get(playerId);
    if (latest) listener(latest.event);
  }

  #hear(event: PlayerEvent): void {
    this.#dropOld();
    this.#recent.delete(event.playerId);
    this.#recent.set(event.playerId, { event, heardAt: performance.now() });
    for (const listener of this.#listeners) listener(event);
  }

  #dropOld(): void {
    for (const [playerId, { heardAt }] of this.#recent) {
      if (performance.now() - heardAt < RECENT_MS) return;
      this.#recent.delete(playerId);
    }
  }
}
