/** The devices that are connected to a party, and what they are all told. */

import { Down, type Goodbye } from "../../shared/protocol/messages.ts";
import type { PartyView } from "../../shared/protocol/party-view.ts";
import { admit, type Arrival, peopleAt, removeDevice } from "./admission.ts";
import { Connection } from "./connection.ts";
import { sharedLead } from "./leads.ts";
import type { Link } from "./link.ts";
import type { LiveMatch } from "./live-match.ts";
import { deviceOf, findPerson, isInMatch, type Party, screenOf, seatOf } from "./party.ts";
import { matchView, partyView } from "./views.ts";

/** A device in a match that says nothing for this long has dropped: a locked phone, say. */
const SILENT_SECONDS = 6;
/** Writing to a hundred sockets takes milliseconds, so it is spread over several frames. */
export const SPECTATORS_PER_FRAME = 12;

export class Connections {
  /** Replaced when it shrinks, so that a loop over it may dismiss as it goes. */
  all: Connection[] = [];
  /** The match in play or just ended. */
  live: LiveMatch | null = null;
  /** Spectators who may have yet to hear the latest view, the longest waiting first. */
  #untold = new Map<Connection, PartyView>();

  constructor(private readonly party: Party, private readonly onDrop: () => void) {}

  of(deviceId: number | undefined): Connection | undefined {
    return this.all.find((connection) => connection.device.id === deviceId);
  }

  /** Takes an arrival that `refusalOf` has passed. */
  add(arrival: Arrival, link: Link): Connection {
    const device = admit(this.party, arrival);
    const older = this.of(device.id);
    const connection = new Connection(device, link, arrival.sharedOrigin);
    this.all.push(connection);
    if (older) {
      this.dismiss(older, { reason: "replaced", message: "This seat is now open in another tab." });
    }
    connection.welcome();
    return connection;
  }

  /** The socket has closed. The device keeps its place for a while, unless it was only watching. */
  drop(connection: Connection): void {
    if (!this.all.includes(connection)) return;
    this.all = this.all.filter((other) => other !== connection);
    this.#untold.delete(connection);
    this.live?.feed.remove(connection.link);
    this.onDrop();
    const { device } = connection;
    if (this.of(device.id)) {
      for (const seat of connection.seats) this.live?.letGo(seat);
    } else if (device.role === "spectator") removeDevice(this.party, device);
    else device.awaySeconds = 0;
  }

  /** Hangs up. With no `goodbye`, the device will try to come back. */
  dismiss(connection: Connection, goodbye?: Goodbye): void {
    if (goodbye) connection.link.send(Down.goodbye, goodbye);
    this.drop(connection);
    connection.seats = [];
    connection.link.close();
  }

  /** Call it once a second. */
  dismissTheSilent(): void {
    const running = this.party.phase.name === "playing" && this.live!.clock.holdUntil !== null;
    for (const connection of this.all) {
      const playing = connection.seats.length > 0 || connection.device.role === "screen";
      if (!playing || !running) connection.silentSeconds = 0;
      else if (++connection.silentSeconds > SILENT_SECONDS) this.dismiss(connection);
    }
  }

  /** Whether the screen of a seat's person has loaded the game. */
  canSee(seat: number): boolean {
    const { party } = this;
    const person = findPerson(party, party.match!.seats[seat].personId);
    const screen = person && this.of(screenOf(party, deviceOf(party, person))?.id);
    return screen !== undefined && this.live!.feed.has(screen.link);
  }

  /** Gives each device its seats, and whatever it has yet to hear of the party. */
  update(): void {
    const { party, live } = this;
    const view = Object.freeze(partyView(party));
    const [match, phonesMatch] = [false, true].map((forPhone) =>
      party.match && Object.freeze(matchView(party.match, forPhone))
    );
    for (const connection of this.all) {
      const { device } = connection;
      connection.seats = !isInMatch(party) ? [] : peopleAt(party, device)
        .map((person) => seatOf(party, person)).filter((seat) => seat >= 0);
      connection.welcome();
      const isNewMatch = connection.update(
        Down.match,
        device.role === "phone" ? phonesMatch : match,
      );
      if (live) connection.update(Down.clock, live.clock);
      if (device.role === "spectator") this.#untold.set(connection, view);
      // A page cannot draw a match without its party, so those two go together.
      if (device.role !== "spectator" || isNewMatch) connection.update(Down.party, view);
    }
    this.shareLeads();
  }

  /** Gives a few spectators the party's news. Returns whether others are waiting for it still. */
  tellSpectators(): boolean {
    let told = 0;
    for (const [connection, view] of this.#untold) {
      if (told === SPECTATORS_PER_FRAME) return true;
      this.#untold.delete(connection);
      if (connection.update(Down.party, view)) told++;
    }
    return false;
  }

  shareLeads(): void {
    for (const connection of this.all) {
      const { role } = connection.device;
      if (role !== "phone" && role !== "screen") continue;
      connection.update(Down.lead, sharedLead(this.party, connection.device));
    }
  }

  cuePhones(live: LiveMatch): void {
    for (const connection of this.all) {
      if (connection.device.role !== "phone" || connection.seats.length === 0) continue;
      connection.update(
        Down.cue,
        live.game.cue(live.world.state, connection.seats[0], live.match.setup),
      );
    }
  }
}
