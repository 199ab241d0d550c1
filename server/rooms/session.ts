/**
 * A party and its connected devices. It knows no sockets and no timers: it is handed links,
 * messages and frames, so that tests can drive it tick by tick.
 */

import { Down, type Goodbye, Up, type UpMessage } from "../../shared/protocol/messages.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";
import { runCup, tickCup } from "../cup/progress.ts";
import { type Arrival, peopleAt } from "./admission.ts";
import type { Connection } from "./connection.ts";
import { Connections } from "./connections.ts";
import { Consoles } from "./consoles.ts";
import type { Link } from "./link.ts";
import { findPerson, isInMatch, type Party } from "./party.ts";
import { Programme, type ProgrammeOptions, type SavedProgramme } from "./programme.ts";
import { isAnyoneReturning, NO_SHOW_SECONDS } from "./readiness.ts";
import type { Referee } from "./referee.ts";
import { renamePlayer } from "./renaming.ts";
import { Steward } from "./steward.ts";

/** How long a dropped device keeps its place, and so how long an empty room lasts. */
export const AWAY_SECONDS = 180;
/** Long enough for every page to have reloaded and read it. */
const NEWS_SECONDS = 20;
const CUE_FRAMES = ticksIn(0.05);
const SEAT_SCENE_FRAMES = ticksIn(0.1);

export interface SessionOptions extends ProgrammeOptions {
  /** The server's clock in frames, with a fraction. */
  now(): number;
  /** See `Scheduler.sharedFrame`. A room that runs alone has no use for it. */
  sharedFrame?(latest: number): number;
  onChange?(): void;
  /** A result is on its way to the store, and the room should go with it. */
  onResult?(): void;
}

export interface SavedSession extends SavedProgramme {
  party: Party;
}

export class Session {
  #connections: Connections;
  #consoles: Consoles;
  #programme: Programme;
  #steward: Steward;
  /** After a restart, the first to be back must not start a match without the others. */
  #awaitsReturns: boolean;
  #changed = false;
  #frame: number;
  /** Until this frame, or a change, there is nothing to do. */
  #wakeFrame = 0;
  #cuesPhones = false;
  #secondStart: number;
  #seconds = 0;

  constructor(readonly party: Party, private readonly options: SessionOptions) {
    this.#frame = this.#secondStart = Math.floor(options.now());
    this.#awaitsReturns = isAnyoneReturning(party);
    const room = {
      frame: () => this.#frame,
      sharedFrame: options.sharedFrame ?? ((latest: number) => latest),
      partyChanged: () => this.#changed = true,
      saveIsDue: () => options.onChange?.(),
      finished: () => options.onResult?.(),
    };
    this.#connections = new Connections(party, room.partyChanged);
    this.#consoles = new Consoles(
      party,
      (person, layer, message) =>
        this.#connections.of(person.deviceId)?.link.send(Down.scene, [person.id, layer, message]),
      (person, action) => this.#steward.act(person, action),
    );
    this.#programme = new Programme(party, this.#connections, this.#consoles, room, options);
    this.#steward = new Steward(
      party,
      this.#connections,
      options.services.players,
      this.#programme,
      {
        ...room,
        toggleSeatMenus: (seats) => this.#consoles.toggleSeatMenus(seats),
      },
    );
  }

  get referee(): Referee | null {
    return this.#programme.referee;
  }

  get hasFixture(): boolean {
    return this.#programme.hasFixture;
  }

  /** Takes an arrival that `refusalOf` has passed. */
  join(arrival: Arrival, link: Link): Connection {
    const connection = this.#connections.add(arrival, link);
    for (const person of peopleAt(this.party, connection.device)) this.#consoles.resend(person);
    this.#changed = true;
    return connection;
  }

  /** The socket has closed. */
  drop(connection: Connection): void {
    this.#connections.drop(connection);
  }

  receive(connection: Connection, ...[type, payload]: UpMessage): void {
    const { device, link } = connection;
    connection.silentSeconds = 0;
    if (type === Up.input) {
      if (connection.seats.includes(payload[1])) this.#programme.referee?.live.input(payload, link);
      return;
    }
    if (!this.#connections.all.includes(connection)) return;
    this.#wakeFrame = 0;
    switch (type) {
      case Up.ping:
        return link.send(Down.pong, [payload, this.options.now()]);
      case Up.lead:
        device.lead = payload;
        return this.#connections.shareLeads();
      case Up.watch:
        return this.#programme.watch(connection, payload);
      case Up.scene: {
        const person = findPerson(this.party, payload[0]);
        if (person?.deviceId === device.id) this.#consoles.handle(person, payload[1], payload[2]);
        return;
      }
      case Up.request:
        return this.#steward.request(connection, payload);
      case Up.tune:
        return this.#steward.tune(connection, payload);
      case Up.emote:
        return this.#steward.emote(connection, payload);
      case Up.cheer:
        return this.#steward.cheerFrom(connection, payload);
      case Up.addPerson:
        return this.#steward.addGuest(device);
    }
  }

  /** Called once for each frame of the server's clock, or for the latest after a stall. */
  advance(frame: number): void {
    this.#frame = frame;
    if (frame < this.#wakeFrame && !this.#changed) return;
    if (frame - this.#secondStart >= TICKS_PER_SECOND) {
      this.#secondStart = frame;
      this.#everySecond();
    }
    if (this.#changed) this.#settle();
    const referee = this.#programme.referee;
    this.#wakeFrame = this.#secondStart + TICKS_PER_SECOND;
    if (this.#connections.tellSpectators()) this.#wakeFrame = 0;
    if (!referee || this.party.phase.name !== "playing") return;
    const outcome = referee.live.advance();
    if (outcome) referee.finish(outcome, frame);
    if (frame % CUE_FRAMES === 0) this.#connections.cuePhones(referee.live);
    if (frame % SEAT_SCENE_FRAMES === 0) this.#consoles.refreshSeats();
    const quietFrames = this.#cuesPhones ? 0 : referee.live.quietFrames;
    this.#wakeFrame = Math.min(this.#wakeFrame, frame + quietFrames);
  }

  save(): SavedSession {
    return { party: this.party, ...this.#programme.save() };
  }

  /** Stops for good with nothing ended, so that the devices look for the room again. */
  suspend(): void {
    this.#programme.referee?.suspend(this.#frame);
    for (const connection of this.#connections.all) {
      connection.link.send(Down.notice, "The server is restarting.");
      this.#connections.dismiss(connection);
    }
  }

  /** Ends the room: with `goodbye` if the server is the cause, and without if everyone has gone. */
  close(goodbye?: Goodbye): void {
    for (const connection of this.#connections.all) this.#connections.dismiss(connection, goodbye);
    this.#programme.close(goodbye ? "server" : "players");
  }

  /** The operator has banned a player: every device of theirs is put out. */
  expel(playerId: string, goodbye: Goodbye): void {
    for (const device of this.party.devices) {
      if (device.playerId === playerId) this.#steward.putOut(device, goodbye);
    }
  }

  /** The operator has renamed a player. */
  rename(playerId: string, name: string): void {
    if (renamePlayer(this.party, playerId, name)) this.#changed = true;
  }

  /** Draws the consequences of whatever has changed, and tells everyone. */
  #settle(): void {
    const { party } = this;
    const programme = this.#programme;
    this.#cuesPhones = party.devices.some(({ role }) => role === "phone");
    if (party.phase.name === "result" && party.match!.game !== party.game) programme.toLobby();
    this.#awaitsReturns &&= isAnyoneReturning(party);
    programme.endIfDeserted();
    runCup(party, programme, this.#awaitsReturns);
    if (!this.#awaitsReturns) programme.startIfDue(this.#seconds);
    programme.checkAttendance();
    this.#changed = false;
    this.#connections.update();
    this.#consoles.refreshMenus();
    this.options.onChange?.();
  }

  #everySecond(): void {
    const { party } = this;
    if (++this.#seconds === NO_SHOW_SECONDS || this.#awaitsReturns) this.#changed = true;
    if (!this.#awaitsReturns && tickCup(party, this.#programme)) this.#changed = true;
    if (party.news && this.#seconds >= NEWS_SECONDS) {
      party.news = null;
      this.#changed = true;
    }
    if (isInMatch(party)) this.#programme.referee!.everySecond(this.#frame);
    this.#connections.dismissTheSilent();
    for (const device of party.devices) {
      if (device.awaySeconds !== null && ++device.awaySeconds >= AWAY_SECONDS) {
        this.#steward.putOut(device);
      }
    }
  }
}
