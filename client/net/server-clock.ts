/** Estimates the server's clock from pings. All times here are in ticks, with a fraction. */

import { MAX_CLIENT_LEAD_TICKS } from "../../shared/netcode/match-clock.ts";
import { clamp, median } from "../../shared/sim/maths.ts";
import { TICK_MS, ticksIn } from "../../shared/sim/time.ts";

const SAMPLES = 24;
/** Among so few, a slow trip cannot be told from a rare one. */
const FEW_SAMPLES = 12;
const PING_EVERY = ticksIn(2);
/** While other messages show each end that the other is alive, only the estimate needs pings. */
const BUSY_PING_EVERY = ticksIn(8);
/** Before a match, and when samples arrive late, the estimate is renewed quickly. */
const BURST_EVERY = ticksIn(0.1);
/** On top of the slowest usual trip. */
const MARGIN = 1;

/**
 * The slowest of the usual trips. Those caught in a stall say nothing about the next, and nor does
 * one that stands alone, which would otherwise lengthen the lead for minutes.
 */
function slowestUsual(trips: readonly number[]): number {
  const middle = median(trips);
  const limit = middle + Math.max(3 * (middle - Math.min(...trips)), 1);
  const usual = trips.filter((trip) => trip <= limit).sort((a, b) => b - a);
  return usual[usual.length > FEW_SAMPLES ? 1 : 0];
}

export class ServerClock {
  /** The server's clock minus ours. */
  offset = 0;
  roundTrip = 0;
  /** How far ahead of the server we must run for a sample to be in time. */
  lead = 0;
  /** How far behind it we must run to have heard of everything that we show. */
  lag = 0;
  /** Each way's trip, skewed by the offset: `up` has it added, and `down` taken away. */
  #trips: { up: number; down: number }[] = [];
  #sentAt = new Map<number, number>();
  #lastPing = 0;
  #lastPingAt = -Infinity;
  #lastSampleAt = -Infinity;
  #lastHeardAt = -Infinity;
  #burst = 0;

  get isKnown(): boolean {
    return this.#trips.length > 0;
  }

  get pingMs(): number {
    return Math.round(this.roundTrip * TICK_MS);
  }

  /** The number of a ping to send, if one is due. */
  takePing(now: number): number | null {
    const busy = now - Math.min(this.#lastSampleAt, this.#lastHeardAt) < PING_EVERY;
    const gap = this.#burst > 0 ? BURST_EVERY : busy ? BUSY_PING_EVERY : PING_EVERY;
    if (now - this.#lastPingAt < gap) return null;
    this.#burst = Math.max(this.#burst - 1, 0);
    this.#lastPingAt = now;
    // Numbers under 128 take one byte.
    this.#lastPing = (this.#lastPing + 1) % 128;
    this.#sentAt.set(this.#lastPing, now);
    return this.#lastPing;
  }

  /** How long the oldest unanswered ping has waited. */
  silence(now: number): number {
    return now - Math.min(now, ...this.#sentAt.values());
  }

  noteSampleSent(now: number): void {
    this.#lastSampleAt = now;
  }

  noteHeard(now: number): void {
    this.#lastHeardAt = now;
  }

  /** A lobby can do with a rough estimate, and a match cannot. */
  prepareForMatch(): void {
    this.#burst = Math.max(this.#burst, SAMPLES - this.#trips.length);
  }

  hurry(): void {
    if (this.#burst === 0) this.#burst = SAMPLES;
  }

  notePong(ping: number, serverTick: number, now: number): void {
    const sentAt = this.#sentAt.get(ping);
    if (sentAt === undefined) return;
    this.#sentAt.delete(ping);
    this.#trips = [...this.#trips, { up: serverTick - sentAt, down: now - serverTick }].slice(
      -SAMPLES,
    );
    const ups = this.#trips.map((trip) => trip.up);
    const downs = this.#trips.map((trip) => trip.down);
    const [up, down] = [median(ups), median(downs)];
    this.offset = (up - down) / 2;
    this.roundTrip = up + down;
    this.lead = clamp(slowestUsual(ups) - this.offset + MARGIN, 0, MAX_CLIENT_LEAD_TICKS);
    this.lag = slowestUsual(downs) + this.offset + MARGIN;
  }
}
