/**
 * A party and its connected devices. It knows no sockets and no timers: it is handed links,
 * messages and frames, so that tests can drive it tick by tick.
 */

import {
  Down,
  type Goodbye,
  Up,
  type UpMessage,
  type UpMessages,
} from "../../shared/protocol/messages.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";
import { changesIn, findTuningFault, type TuningValues } from "../../shared/sim/tuning.ts";
import type { Fixture } from "../games/contract.ts";
import type { Services } from "../services.ts";
import { type Action, isAllowed } from "./actions.ts";
import {
  addPerson,
  admit,
  type Arrival,
  peopleAt,
  removeDevice,
  removePerson,
} from "./admission.ts";
import { applyChoice, clearVotes } from "./choices.ts";
import { Connection } from "./connection.ts";
import { Consoles } from "./consoles.ts";
import { sharedLead } from "./leads.ts";
import { gameOf } from "./lineup.ts";
import type { Link } from "./link.ts";
import { type Opening, openMatch, reopenMatch, type SavedMatch } from "./opening.ts";
import {
  deviceOf,
  findPerson,
  hostOf,
  isInMatch,
  isPresent,
  type Party,
  type Person,
  screenOf,
  seatOf,
} from "./party.ts";
import { Referee } from "./referee.ts";
import { matchView, partyView } from "./views.ts";

/** How long a dropped device keeps its place, and so how long an empty room lasts. */
export const AWAY_SECONDS = 180;
/** A device in a match that says nothing for this long has dropped: a locked phone, say. */
const SILENT_SECONDS = 6;
/** How long a quick match waits for all who were paired. */
const NO_SHOW_SECONDS = 15;
/** Long enough for every page to have reloaded and read it. */
const NEWS_SECONDS = 20;
const CUE_FRAMES = ticksIn(0.05);
const SEAT_SCENE_FRAMES = ticksIn(0.1);
const EMOTE_FRAMES = ticksIn(1);

export interface SessionOptions {
  services: Services;
  /** The server's clock in frames, with a fraction. */
  now(): number;
  /** Start a match as soon as anyone is here. */
  startAtOnce?: boolean;
  /** What the first match is, if the game has arranged it. */
  fixture?: Fixture | null;
  /** The party's match from before a restart, and what the store has of its recording. */
  resumed?: { match: SavedMatch; log: Uint8Array | "ended" | null } | null;
  onChange?(): void;
  /** Called when the store should have the room at once, and not with the next batch. */
  onResult?(): void;
}

export interface SavedSession {
  party: Party;
  startAtOnce: boolean;
  match: SavedMatch | null;
}

export class Session {
  #connections: Connection[] = [];
  #consoles: Consoles;
  #referee: Referee | null = null;
  #changed = false;
  #frame: number;
  #secondStart: number;
  #seconds = 0;
  #emoteFrames = new WeakMap<Connection, number>();

  constructor(readonly party: Party, private readonly options: SessionOptions) {
    this.#frame = this.#secondStart = Math.floor(options.now());
    this.#consoles = new Consoles(
      party,
      (person, layer, message) =>
        this.#connectionOf(person.deviceId)?.link.send(Down.scene, [person.id, layer, message]),
      (person, action) => this.#act(person, action),
    );
    if (options.resumed) this.#resumeMatch(options.resumed);
  }

  /** The match in play or just ended. */
  get referee(): Referee | null {
    return this.#referee;
  }

  /** Whether a fixture is yet to be played, or is being played. */
  get hasFixture(): boolean {
    return Boolean(this.options.fixture ?? (isInMatch(this.party) && this.#referee?.fixture));
  }

  save(): SavedSession {
    const { party, options } = this;
    return {
      party,
      startAtOnce: options.startAtOnce ?? false,
      match: this.#referee?.save() ?? null,
    };
  }

  /** Stops for good with nothing ended, so that the devices look for the room again. */
  suspend(): void {
    this.#referee?.suspend(this.#frame);
    for (const connection of this.#connections) {
      connection.link.send(Down.notice, "The server is restarting.");
      this.#dismiss(connection);
    }
  }

  /** Takes an arrival that `refusalOf` has passed. */
  join(arrival: Arrival, link: Link): Connection {
    const device = admit(this.party, arrival);
    const older = this.#connectionOf(device.id);
    const connection = new Connection(device, link, arrival.sharedOrigin);
    this.#connections.push(connection);
    if (older) {
      this.#dismiss(older, {
        reason: "replaced",
        message: "This seat is now open in another tab.",
      });
    }
    connection.welcome();
    for (const person of peopleAt(this.party, device)) this.#consoles.resend(person);
    this.#changed = true;
    return connection;
  }

  /** The socket has closed. The device keeps its place for a while, unless it was only watching. */
  drop(connection: Connection): void {
    if (!this.#connections.includes(connection)) return;
    this.#connections = this.#connections.filter((other) => other !== connection);
    this.#referee?.live.feed.remove(connection.link);
    this.#changed = true;
    const { device } = connection;
    if (this.#connectionOf(device.id)) {
      for (const seat of connection.seats) this.#referee?.live.letGo(seat);
    } else if (device.role === "spectator") removeDevice(this.party, device);
    else device.awaySeconds = 0;
  }

  receive(connection: Connection, ...[type, payload]: UpMessage): void {
    const { device, link } = connection;
    connection.silentSeconds = 0;
    if (type === Up.input) {
      if (connection.seats.includes(payload[1])) this.#referee?.live.input(payload, link);
      return;
    }
    if (!this.#connections.includes(connection)) return;
    switch (type) {
      case Up.ping:
        return link.send(Down.pong, [payload, this.options.now()]);
      case Up.lead:
        device.lead = payload;
        return this.#shareLeads();
      case Up.watch:
        return this.#watch(connection, payload);
      case Up.scene: {
        const person = findPerson(this.party, payload[0]);
        if (person?.deviceId === device.id) this.#consoles.handle(person, payload[1], payload[2]);
        return;
      }
      case Up.request:
        return this.#request(connection, payload);
      case Up.tune:
        return this.#tune(connection, payload);
      case Up.emote:
        return this.#emote(connection, payload);
      case Up.addPerson:
        if ((device.role === "player" || device.role === "screen") && !this.party.invited) {
          addPerson(this.party, device);
          this.#changed = true;
        }
    }
  }

  /** Called once for each frame of the server's clock, or for the latest after a stall. */
  advance(frame: number): void {
    this.#frame = frame;
    if (frame - this.#secondStart >= TICKS_PER_SECOND) {
      this.#secondStart = frame;
      this.#everySecond();
    }
    if (this.#changed) this.#settle();
    const referee = this.#referee;
    if (!referee || this.party.phase.name !== "playing") return;
    const outcome = referee.live.advance(frame);
    if (outcome) {
      referee.finish(outcome, frame);
      this.options.onResult?.();
    }
    if (frame % CUE_FRAMES === 0) this.#cuePhones(referee);
    if (frame % SEAT_SCENE_FRAMES === 0) this.#consoles.refreshSeats();
  }

  /** Ends the room: with `goodbye` if the server is the cause, and without if everyone has gone. */
  close(goodbye?: Goodbye): void {
    if (goodbye) { for (const connection of this.#connections) this.#dismiss(connection, goodbye); }
    if (!isInMatch(this.party)) return;
    this.party.phase = { name: "lobby" };
    if (goodbye) this.#referee!.discard();
    else this.#referee!.abandon(this.#frame);
  }

  /** The operator has banned a player: every device of theirs is put out. */
  expel(playerId: string, goodbye: Goodbye): void {
    for (const device of this.party.devices.filter((device) => device.playerId === playerId)) {
      const connection = this.#connectionOf(device.id);
      if (connection) this.#dismiss(connection, goodbye);
      removeDevice(this.party, device);
      this.#changed = true;
    }
  }

  /** The operator has renamed a player. */
  rename(playerId: string, name: string): void {
    for (const person of this.party.people.filter((person) => person.playerId === playerId)) {
      applyChoice(this.party, person, { type: "rename", name });
      this.#changed = true;
    }
  }

  #connectionOf(deviceId: number | undefined): Connection | undefined {
    return this.#connections.find((connection) => connection.device.id === deviceId);
  }

  #dismiss(connection: Connection, goodbye?: Goodbye): void {
    if (goodbye) connection.link.send(Down.goodbye, goodbye);
    this.drop(connection);
    connection.seats = [];
    connection.link.close();
  }

  #act(person: Person, action: Action): void {
    const { party } = this;
    if (!party.people.includes(person) || !isAllowed(party, person, action)) return;
    this.#changed = true;
    applyChoice(party, person, action);
    const referee = this.#referee!;
    switch (action.type) {
      case "rename":
        return this.#remember(person, { name: action.name });
      case "dress":
        return this.#remember(person, { character: action.character });
      case "configure":
        return this.#remember(person, { settings: deviceOf(party, person).settings });
      case "recentre":
        return this.#connectionOf(person.deviceId)?.link.send(Down.recentre, null);
      case "remove":
        return this.#remove(findPerson(party, action.personId)!, person);
      case "start":
        return this.#startMatch();
      case "pause":
        return referee.askForPause(seatOf(party, person), this.#frame);
      case "resume":
        return referee.resume(this.#frame);
      case "claimWin":
        referee.claimWin(this.#frame);
        return this.options.onResult?.();
      case "coverWithBot":
        return referee.coverTheMissing();
      case "toLobby":
        return this.#toLobby();
    }
  }

  #remember(person: Person, changes: Parameters<Services["players"]["update"]>[1]): void {
    if (person.playerId) this.options.services.players.update(person.playerId, changes);
  }

  #remove(person: Person, by: Person): void {
    const { party } = this;
    const device = deviceOf(party, person);
    if (device.role === "screen" || peopleAt(party, device).length > 1) {
      return removePerson(party, person);
    }
    const kicked = person !== by;
    if (kicked && person.playerId !== by.playerId) party.barred.push(device.playerId);
    const connection = this.#connectionOf(device.id);
    const message = kicked ? "The host has removed you from this room." : "You have left the room.";
    if (connection) this.#dismiss(connection, { reason: "removed", message });
    removeDevice(party, device);
  }

  #request(connection: Connection, request: UpMessages[typeof Up.request]): void {
    const { party } = this;
    switch (request) {
      case "skipReplay":
        return this.#referee?.skipReplay(connection.seats, this.#frame);
      case "seatMenu":
        return this.#consoles.toggleSeatMenus(connection.seats);
      case "pause": {
        const seated = findPerson(party, party.match?.seats[connection.seats[0]]?.personId ?? null);
        if (!seated || party.phase.name !== "playing") return;
        if (isAllowed(party, seated, { type: "pause" })) {
          return this.#act(seated, { type: "pause" });
        }
        return connection.link.send(Down.notice, "You have used all your pauses in this match.");
      }
      case "leave":
        this.#dismiss(connection);
        return removeDevice(party, connection.device);
    }
  }

  #tune({ device, link }: Connection, changes: Record<string, unknown>): void {
    const { party } = this;
    const host = hostOf(party);
    const hostDevice = host && deviceOf(party, host);
    const { tuning: table } = gameOf(party);
    const fault = !hostDevice || (device !== hostDevice && device !== screenOf(party, hostDevice))
      ? "Only the host of a private room can tune the game."
      : findTuningFault(table, changes);
    if (fault) return link.send(Down.notice, fault);
    party.tuning = changesIn(table, changes as TuningValues);
    if (isInMatch(party)) this.#referee!.live.retune(party.tuning);
    this.#changed = true;
  }

  #emote(connection: Connection, emote: number): void {
    const [person] = peopleAt(this.party, connection.device);
    if (!person || this.#frame < (this.#emoteFrames.get(connection) ?? 0)) return;
    this.#emoteFrames.set(connection, this.#frame + EMOTE_FRAMES);
    for (const { link } of this.#connections) link.send(Down.emote, [person.id, emote]);
  }

  #watch({ device, link }: Connection, matchId: string): void {
    const feed = this.#referee?.live.feed;
    if (!feed || matchId !== this.party.match?.id || device.role === "phone" || feed.has(link)) {
      return;
    }
    feed.add(link);
    if (this.#referee!.isRegrouping) this.#changed = true;
    else if (isInMatch(this.party)) this.#startIfScreensAreReady(this.#referee!);
  }

  /** Whether the screen of a seat's person has loaded the game. */
  #canSee(seat: number): boolean {
    const { party } = this;
    const person = findPerson(party, party.match!.seats[seat].personId);
    const screen = person && this.#connectionOf(screenOf(party, deviceOf(party, person))?.id);
    return screen !== undefined && this.#referee!.live.feed.has(screen.link);
  }

  #startIfScreensAreReady(referee: Referee): void {
    const seats = this.#connections.flatMap((connection) => connection.seats);
    if (seats.every((seat) => this.#canSee(seat))) referee.screensAreReady(this.#frame);
  }

  #startMatch(): void {
    const { party, options } = this;
    const fixture = options.fixture ?? null;
    if (fixture) party.people[0].side = fixture.side;
    options.startAtOnce = false;
    options.fixture = undefined;
    // A rematch with a seat left empty is no longer a contest between strangers.
    if (party.invited && !this.#allInvitedArePresent()) {
      Object.assign(party, { rated: false, invited: null });
    }
    clearVotes(party);
    this.#appointReferee(openMatch(party, options.services.recordings, fixture), fixture);
  }

  #resumeMatch({ match, log }: NonNullable<SessionOptions["resumed"]>): void {
    const { party, options } = this;
    const fixture = options.fixture ?? null;
    options.fixture = undefined;
    const wasOn = isInMatch(party);
    const opening = log !== "ended" && reopenMatch(party, options.services.recordings, match, log);
    if (opening) this.#appointReferee(opening, fixture);
    else Object.assign(party, { phase: { name: "lobby" }, match: null });
    if (!wasOn || log === "ended" || (opening && opening.sameRules)) return;
    party.news = opening
      ? "The game has been updated. This match goes on, but counts for no rating or record."
      : "The game has been updated, and that match could not go on. No rating has moved.";
  }

  #appointReferee(opening: Opening, fixture: Fixture | null): void {
    const { party, options } = this;
    this.#referee = new Referee(party, opening, options.services.results, fixture, {
      saveIsDue: () => options.onChange?.(),
      clockChanged: (clock) => {
        for (const connection of this.#connections) connection.update(Down.clock, clock);
      },
      partyChanged: () => this.#changed = true,
    });
    this.#consoles.setMatch(this.#referee.live);
  }

  #toLobby(): void {
    if (isInMatch(this.party)) this.#referee!.abandon(this.#frame);
    this.party.phase = { name: "lobby" };
    this.party.match = this.#referee = null;
  }

  #allInvitedArePresent(): boolean {
    const { party } = this;
    return (party.invited ?? []).every((playerId) =>
      isPresent(party, party.people.find((person) => person.playerId === playerId))
    );
  }

  #shouldStart(): boolean {
    const { party, options } = this;
    const present = party.people.filter((person) => isPresent(party, person));
    if (isInMatch(party) || present.length === 0) return false;
    if (options.startAtOnce) {
      return this.#allInvitedArePresent() || this.#seconds >= NO_SHOW_SECONDS;
    }
    const waitsForFriends = party.expectsFriends && party.bots.length === 0;
    return !waitsForFriends && present.every((person) => person.ready);
  }

  /** Draws the consequences of whatever has changed, and tells everyone. */
  #settle(): void {
    const { party } = this;
    if (party.phase.name === "result" && party.match!.game !== party.game) this.#toLobby();
    if (this.#shouldStart()) this.#startMatch();
    const referee = this.#referee;
    if (referee && isInMatch(party)) {
      referee.checkAttendance(this.#frame, (seat) => this.#canSee(seat));
    } else this.#consoles.setMatch(null);
    this.#changed = false;

    const view = partyView(party);
    for (const connection of this.#connections) {
      const { device } = connection;
      connection.seats = !isInMatch(party) ? [] : peopleAt(party, device)
        .map((person) => seatOf(party, person)).filter((seat) => seat >= 0);
      connection.welcome();
      connection.update(
        Down.match,
        party.match && matchView(party.match, device.role === "phone"),
      );
      if (referee) connection.update(Down.clock, referee.live.clock);
      connection.update(Down.party, view);
    }
    this.#shareLeads();
    this.#consoles.refreshMenus();
    this.options.onChange?.();
  }

  #shareLeads(): void {
    for (const connection of this.#connections) {
      const { role } = connection.device;
      if (role !== "phone" && role !== "screen") continue;
      connection.update(Down.lead, sharedLead(this.party, connection.device));
    }
  }

  #cuePhones({ live }: Referee): void {
    for (const connection of this.#connections) {
      if (connection.device.role !== "phone" || connection.seats.length === 0) continue;
      connection.update(
        Down.cue,
        live.game.cue(live.world.state, connection.seats[0], live.match.setup),
      );
    }
  }

  #everySecond(): void {
    const { party } = this;
    if (++this.#seconds === NO_SHOW_SECONDS) this.#changed = true;
    if (party.news && this.#seconds >= NEWS_SECONDS) {
      party.news = null;
      this.#changed = true;
    }
    if (isInMatch(party)) this.#referee!.everySecond(this.#frame);
    for (const connection of this.#connections) {
      const playing = connection.seats.length > 0 || connection.device.role === "screen";
      const running = party.phase.name === "playing" &&
        this.#referee!.live.clock.holdUntil !== null;
      if (!playing || !running) connection.silentSeconds = 0;
      else if (++connection.silentSeconds > SILENT_SECONDS) this.#dismiss(connection);
    }
    for (const device of party.devices) {
      if (device.awaySeconds === null || ++device.awaySeconds < AWAY_SECONDS) continue;
      removeDevice(party, device);
      this.#changed = true;
    }
  }
}
