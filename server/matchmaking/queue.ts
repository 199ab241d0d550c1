/** Those who wait for a quick match of one game and team size. It knows no sockets and no timers. */

import type { QueueRequest } from "../../shared/protocol/entry.ts";
import type { Address } from "../base/allowance.ts";
import { formGroups, type Waiter } from "./pairing.ts";

export const ROUND_SECONDS = 0.5;
/** A page that takes longer to answer the roll call is taken for dead. */
export const ANSWER_SECONDS = 3;

export interface QueueTicket extends Waiter, Pick<QueueRequest, "perSide"> {
  game: string;
  /** The network that the request came from. It is held only while the player waits. */
  network: string;
  /** Whose share its socket and its room come out of. */
  address: Address;
}

export interface QueueListener<Ticket> {
  /** Ask whether this page is still there. */
  callRoll(ticket: Ticket): void;
  /** It has not answered, and has been taken out. */
  onSilent(ticket: Ticket): void;
  /** They have all answered, and have been taken out. They take sides in turn. */
  onPaired(group: Ticket[]): void;
}

interface RollCall<Ticket> {
  group: Ticket[];
  unanswered: Set<Ticket>;
  secondsLeft: number;
}

export class QuickMatchQueue<Ticket extends Waiter> {
  #byPlayer = new Map<string, Ticket>();
  /** A group's roll call, under each of its members. */
  #rollCalls = new Map<Ticket, RollCall<Ticket>>();

  constructor(private readonly size: 2 | 4, private readonly listener: QueueListener<Ticket>) {}

  ticketOf(playerId: string): Ticket | undefined {
    return this.#byPlayer.get(playerId);
  }

  /** A player's second tab takes the place of their first, so nobody is paired with themselves. */
  add(ticket: Ticket): void {
    const former = this.ticketOf(ticket.playerId);
    if (former) {
      ticket.waitedSeconds = former.waitedSeconds;
      this.remove(former);
    }
    this.#byPlayer.set(ticket.playerId, ticket);
  }

  /** The others of its group, if it is in one, wait on. */
  remove(ticket: Ticket): void {
    if (this.ticketOf(ticket.playerId) !== ticket) return;
    this.#byPlayer.delete(ticket.playerId);
    for (const member of this.#rollCalls.get(ticket)?.group ?? []) this.#rollCalls.delete(member);
  }

  answer(ticket: Ticket): void {
    const call = this.#rollCalls.get(ticket);
    if (!call?.unanswered.delete(ticket) || call.unanswered.size > 0) return;
    for (const member of call.group) this.remove(member);
    this.listener.onPaired(call.group);
  }

  /** Call it every `ROUND_SECONDS`. */
  playRound(): void {
    for (const ticket of this.#byPlayer.values()) ticket.waitedSeconds += ROUND_SECONDS;
    for (const call of new Set(this.#rollCalls.values())) this.#countDown(call);
    const free = [...this.#byPlayer.values()].filter((ticket) => !this.#rollCalls.has(ticket));
    for (const group of formGroups(free, this.size)) {
      const call = { group, unanswered: new Set(group), secondsLeft: ANSWER_SECONDS };
      for (const ticket of group) this.#rollCalls.set(ticket, call);
      for (const ticket of group) this.listener.callRoll(ticket);
    }
  }

  #countDown(call: RollCall<Ticket>): void {
    call.secondsLeft -= ROUND_SECONDS;
    if (call.secondsLeft > 0) return;
    for (const ticket of call.unanswered) {
      this.remove(ticket);
      this.listener.onSilent(ticket);
    }
  }
}
