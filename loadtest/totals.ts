import type { Room } from "@colyseus/sdk";
import type { Histogram } from "./histogram.ts";

/** What came of comparing the server's states with those that clients had worked out. */
export interface StateChecks {
  matched: number;
  /** Matched once a late input, or a command, had been allowed for. */
  corrected: number;
  /** Could not be compared, since the step drew on a secret. */
  secret: number;
  /** Each is an error. */
  mismatched: number;
}

export interface Turnover {
  reconnections: number;
  roomsReplaced: number;
  matchesFinished: number;
}

/** What a load test's clients have done since the measuring began. */
export class Totals {
  inputs = 0;
  bytes = 0;
  /** How long seats were taken, and how much of that play was running. */
  seatMs = 0;
  runningSeatMs = 0;
  /** How late each checked state left the server, as far as a client can tell. */
  tickLateness: Histogram = [];
  /** From a press to another device's hearing of it. */
  inputDelays: Histogram = [];

  // These are counted from the first join, so `restart` keeps them.
  readonly errors = new Map<string, number>();
  readonly stateChecks: StateChecks = { matched: 0, corrected: 0, secret: 0, mismatched: 0 };
  readonly turnover: Turnover = { reconnections: 0, roomsReplaced: 0, matchesFinished: 0 };
  #sinceMs = performance.now();

  get seconds(): number {
    return (performance.now() - this.#sinceMs) / 1000;
  }

  noteError(message: string): void {
    this.errors.set(message, (this.errors.get(message) ?? 0) + 1);
  }

  restart(): void {
    this.inputs =
      this.bytes =
      this.seatMs =
      this.runningSeatMs =
        0;
    this.tickLateness = [];
    this.inputDelays = [];
    this.#sinceMs = performance.now();
  }

  rates(
    players: number,
    clients = players,
  ): { inputsPerClientSecond: number; downBytesPerClientSecond: number } {
    return {
      inputsPerClientSecond: this.inputs / Math.max(players, 1) / this.seconds,
      downBytesPerClientSecond: this.bytes / Math.max(clients, 1) / this.seconds,
    };
  }
}

/** Counts each message with its WebSocket header, which is 2 bytes, or 4 past 125. */
export function countBytes(room: Room, totals: Totals): void {
  const { events } = room.connection;
  const take = events.onmessage!;
  events.onmessage = (event: MessageEvent<ArrayBuffer>) => {
    const { byteLength } = event.data;
    totals.bytes += byteLength + (byteLength > 125 ? 4 : 2);
    take(event);
  };
}
