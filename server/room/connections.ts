/** The devices that are connected to a room, and what they are all told. */

import { Down, type DownMessage } from "../../shared/protocol/messages.ts";
import type { PartyView } from "../../shared/protocol/party-view.ts";
import { TICK_MS } from "../../shared/sim/time.ts";
import type { MatchRunner } from "../match/match-runner.ts";
import type { Party } from "../party/party.ts";
import { findDevice, isInMatch, screenOf, seatsWhere } from "../party/queries.ts";
import { matchView, partyView } from "../party/views.ts";
import type { Connection } from "./connection.ts";

/** A page pings every two seconds, unless it is hidden: then only a message wakes it. */
const PROBE_SECONDS = 4;
/** A device that says nothing for this long has dropped, in a match and otherwise. */
const SILENT_SECONDS = { playing: 6, waiting: 12 };
/** Writing to a hundred sockets takes milliseconds, so it is spread over several ticks. */
export const SPECTATORS_PER_TICK = 12;

export class Connections {
  #byDevice = new Map<number, Connection>();
  /** Spectators who may have yet to hear the latest view, the longest waiting first. */
  #untold = new Map<Connection, PartyView>();

  [Symbol.iterator](): Iterator<Connection> {
    return this.#byDevice.values();
  }

  of(deviceId: number): Connection | undefined {
    return this.#byDevice.get(deviceId);
  }

  has(connection: Connection): boolean {
    return this.of(connection.deviceId) === connection;
  }

  add(connection: Connection): void {
    this.#byDevice.set(connection.deviceId, connection);
  }

  remove(connection: Connection): void {
    this.#byDevice.delete(connection.deviceId);
    this.#untold.delete(connection);
    connection.seats = [];
  }

  send(deviceId: number, ...message: DownMessage): void {
    this.of(deviceId)?.link.send(...message);
  }

  /** Call it once a second. It probes the quiet, and returns those who have not answered. */
  findSilent({ phase }: Party): Connection[] {
    const silent = [];
    for (const connection of this) {
      const isPlaying = phase.name === "playing" &&
        (connection.seats.length > 0 || connection.role === "screen");
      const limit = isPlaying ? SILENT_SECONDS.playing : SILENT_SECONDS.waiting;
      if (++connection.silentSeconds > limit) silent.push(connection);
      else if (connection.silentSeconds === PROBE_SECONDS) connection.link.send(Down.probe, null);
    }
    return silent;
  }

  /** Gives each device its seats, and whatever it has yet to hear of the party. */
  publish(party: Party, runner: MatchRunner | undefined): void {
    const view = Object.freeze(partyView(party));
    const [match, phonesMatch] = [false, true].map((forPhone) =>
      party.match && Object.freeze(matchView(party.match, forPhone))
    );
    for (const connection of this) {
      const { deviceId, role } = connection;
      connection.seats = isInMatch(party)
        ? seatsWhere(party, (person) => person?.deviceId === deviceId)
        : [];
      connection.welcome(party);
      const isNewMatch = connection.update(Down.match, role === "phone" ? phonesMatch : match);
      if (runner) connection.update(Down.clock, runner.clock);
      if (role === "spectator") this.#untold.set(connection, view);
      // A page cannot draw a match without its party, so those two go together.
      if (role !== "spectator" || isNewMatch) connection.update(Down.party, view);
    }
    this.shareLeads(party);
  }

  /** Gives a few spectators the party's news. Returns whether others are waiting for it still. */
  tellSpectators(): boolean {
    let told = 0;
    for (const [connection, view] of this.#untold) {
      if (told === SPECTATORS_PER_TICK) return true;
      this.#untold.delete(connection);
      if (connection.update(Down.party, view)) told++;
    }
    return false;
  }

  /**
   * A screen must run far enough ahead of the server for its own samples, and for those of each of
   * its phones, whose players see the picture late by the TV's lag.
   */
  shareLeads(party: Party): void {
    const rooms = Map.groupBy(
      [...this].filter(({ role }) => role === "phone" || role === "screen"),
      ({ deviceId }) => screenOf(party, findDevice(party, deviceId)!),
    );
    for (const together of rooms.values()) {
      const needs = together.map(({ deviceId, role, lead }) =>
        lead + (role === "phone" ? findDevice(party, deviceId)!.settings.screenLagMs / TICK_MS : 0)
      );
      for (const connection of together) connection.update(Down.lead, Math.max(...needs));
    }
  }

  cuePhones({ game, world, match }: MatchRunner): void {
    for (const connection of this) {
      if (connection.role !== "phone" || connection.seats.length === 0) continue;
      connection.update(Down.cue, game.cue(world.state, connection.seats[0], match.setup));
    }
  }
}
