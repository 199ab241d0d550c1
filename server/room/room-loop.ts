/**
 * Feeds a party its events, and carries out the effects. It knows no sockets and no timers: it is
 * handed links, messages and server ticks, so that tests can drive it tick by tick.
 */

import type { MatchClock } from "../../shared/protocol/match-clock.ts";
import { Down, type Goodbye } from "../../shared/protocol/messages.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";
import type { Fixture } from "../games/contract.ts";
import type { Link } from "../match/link.ts";
import { placeOfTab } from "../party/admission.ts";
import type { Arrival, Effect, PartyEvent, PlayerNow } from "../party/events.ts";
import type { Party } from "../party/party.ts";
import { gameOf, isInMatch, keptSeats, peopleAt } from "../party/queries.ts";
import { transition } from "../party/transition.ts";
import { freshSecret } from "../base/seeds.ts";
import { UNLIMITED } from "../records/quotas.ts";
import type { Services } from "../records/services.ts";
import { Connection } from "./connection.ts";
import { Connections } from "./connections.ts";
import { MenuSessions } from "./menu-sessions.ts";
import { Payers } from "./payers.ts";
import { Reactions } from "./reactions.ts";
import { arrangedBy, type MatchSurroundings, type Resumed, RoomMatch } from "./room-match.ts";
import type { FixtureTicket, SavedRoom } from "./saved-room.ts";

const CUE_TICKS = ticksIn(0.05);
const SEAT_SCENE_TICKS = ticksIn(0.1);
const SAVE_SECONDS = 5;
const MINUTE_SECONDS = 60;

export interface LoopOptions {
  services: Services;
  /** The party's first match, if the game has arranged it. */
  fixture: Fixture | null;
  /** The server's clock in ticks, with a fraction. */
  now(): number;
  /** See `Scheduler.sharedTick`. */
  sharedTick(latest: number): number;
  /** The room should be saved: soon, or now, so that it goes to the store with a result. */
  onChange(when: "soon" | "now"): void;
  onClose(): void;
}

export class RoomLoop {
  readonly connections = new Connections();
  readonly menus = new MenuSessions(this);
  readonly payers = new Payers();
  readonly reactions = new Reactions(this.connections);
  /** The match in play or just ended. */
  match: RoomMatch | null = null;
  serverTick: number;
  #party: Party;
  #fixture: Fixture | null;
  /** The one whose effects are being carried out, and those that these have caused. */
  #events: PartyEvent[] = [];
  /** The store's answers wait for the next tick, which a room that has stopped never gets. */
  #answers: PartyEvent[] = [];
  #isUnpublished = false;
  #hasPhones = false;
  /** Until this tick, or an event, there is nothing to do. */
  #wakeTick = 0;
  #nextSecondTick: number;
  #seconds = 0;

  constructor(party: Party, readonly options: LoopOptions) {
    this.#party = party;
    this.#fixture = options.fixture;
    this.serverTick = Math.floor(options.now());
    this.#nextSecondTick = this.serverTick + TICKS_PER_SECOND;
  }

  get party(): Party {
    return this.#party;
  }

  /** The only way in which the party changes. */
  dispatch(event: PartyEvent): void {
    if (this.#events.push(event) > 1) return;
    try {
      for (const next of this.#events) this.#process(next);
    } finally {
      this.#events = [];
    }
  }

  /** Takes an arrival that `refusalOf` has passed. */
  join(arrival: Arrival, link: Link): Connection {
    this.dispatch({ type: "arrived", arrival });
    const connection = new Connection(placeOfTab(this.#party, arrival)!, link);
    this.connections.add(connection);
    connection.welcome(this.#party);
    for (const { id } of peopleAt(this.#party, connection.deviceId)) this.menus.resend(id);
    return connection;
  }

  /** The socket has closed, or gone silent. */
  drop(connection: Connection): void {
    if (!this.connections.has(connection)) return;
    this.#hangUp(connection);
    this.dispatch({ type: "dropped", deviceId: connection.deviceId });
  }

  /** Called on each tick of the server's clock, or on the latest after a stall. */
  advance(serverTick: number): void {
    this.serverTick = serverTick;
    if (serverTick < this.#wakeTick) return;
    this.#wakeTick = this.#party.phase.name === "playing" ? this.#play(this.match!) : Infinity;
    if (serverTick >= this.#nextSecondTick) this.#passSecond();
    while (this.#answers.length > 0) this.dispatch(this.#answers.shift()!);
    if (this.#isUnpublished) this.#publish();
    const isTelling = this.connections.tellSpectators();
    this.#wakeTick = isTelling ? 0 : Math.min(this.#wakeTick, this.#nextSecondTick);
  }

  /** Takes the steps that the match is owed, for something that must see it as players do. */
  catchUp(): void {
    if (this.#party.phase.name === "playing") this.match?.runner.catchUp(this.serverTick);
  }

  /** `ticket` is kept for as long as its fixture is yet to be played, or is being played. */
  save(ticket: FixtureTicket | null): SavedRoom {
    const hasFixture = this.#fixture ?? (isInMatch(this.#party) && this.match!.fixture);
    return {
      party: this.#party,
      match: this.match?.save() ?? null,
      ticket: hasFixture ? ticket : null,
    };
  }

  /** Carries on with a party that was saved, and with its match if it has one. */
  restore(resumed: Resumed | null, players: PlayerNow[]): void {
    const { match, catalogue } = this.#party;
    const game = match && catalogue.find(match.game);
    const reopened = game && resumed
      ? RoomMatch.reopen(game, match, resumed, this.#surroundings())
      : null;
    this.match = reopened?.opened ?? null;
    this.dispatch({
      type: "restarted",
      match: reopened?.fate ?? { name: resumed?.log === "ended" ? "ended" : "lost" },
      players,
      arranged: arrangedBy(this.#fixture),
      secret: freshSecret(),
    });
  }

  /** Stops for good with nothing ended, so that the devices look for the room again. */
  suspend(): void {
    this.catchUp();
    this.match?.runner.hold(this.serverTick);
    this.match?.recording?.suspend();
    for (const connection of this.connections) {
      connection.link.send(Down.notice, "The server is restarting.");
      this.#hangUp(connection);
    }
  }

  #process(event: PartyEvent): void {
    // A second's passing owes nothing to the match, which may sleep through it.
    if (event.type !== "secondPassed") {
      this.catchUp();
      event = { ...event, progress: this.match?.progress };
    }
    const { party, effects } = transition(this.#party, event);
    this.#party = party;
    for (const effect of effects) this.#carryOut(effect);
    if (!party.match) this.match = null;
  }

  #carryOut(effect: Effect): void {
    const { connections, match, options, serverTick } = this;
    switch (effect.type) {
      case "publish":
        this.#isUnpublished = true;
        this.#wakeTick = 0;
        return;
      case "openMatch": {
        const game = gameOf(this.#party);
        const { opened, irregularities } = RoomMatch.open(
          game,
          effect.match,
          effect.tuning,
          this.#surroundings(),
        );
        this.match = opened;
        const recorded = opened.recording !== null;
        return this.dispatch({ type: "matchOpened", recorded, irregularities });
      }
      case "runMatch":
        return match!.runner.run(serverTick);
      case "holdMatch":
        return match!.hold(serverTick);
      case "seatBot":
        match!.seatBot(effect.seat, effect.level);
        return match!.runner.letGo(effect.seat);
      case "retune":
        return match!.runner.retune(effect.tuning);
      case "endMatch":
        // There is none if opening it was what failed.
        return match?.endRecording(effect.outcome);
      case "recordResult":
        void match!.record(effect.match, effect.outcome).then((saved) => {
          if (saved) this.#answers.push({ type: "resultSaved", matchId: effect.match.id, saved });
          this.#wakeTick = 0;
        });
        return options.onChange("now");
      case "updatePlayer":
        return options.services.players.update(effect.playerId, effect.changes);
      case "hangUp": {
        const connection = connections.of(effect.deviceId);
        return connection && this.#hangUp(connection, effect.goodbye);
      }
      case "notify":
        return connections.send(effect.deviceId, Down.notice, effect.text);
      case "recentre":
        return connections.send(effect.deviceId, Down.recentre, null);
      case "cheer":
        return this.reactions.cheer(effect.personId, effect.cheer, serverTick);
      case "closeRoom":
        return options.onClose();
    }
  }

  /** Returns the server tick before which the match has nothing to do. */
  #play(match: RoomMatch): number {
    const { runner } = match;
    const { serverTick } = this;
    const wakeTick = runner.advance(serverTick);
    if (this.#hasPhones && serverTick % CUE_TICKS === 0) {
      runner.catchUp(serverTick);
      this.connections.cuePhones(runner);
    }
    if (serverTick % SEAT_SCENE_TICKS === 0) this.menus.refreshSeats();
    if (runner.outcome) this.dispatch({ type: "matchEnded", outcome: runner.outcome });
    else if (match.isNewlyTuned()) this.dispatch({ type: "matchProgressed" });
    return this.#hasPhones ? 0 : wakeTick;
  }

  #passSecond(): void {
    this.#nextSecondTick = this.serverTick + TICKS_PER_SECOND;
    for (const connection of this.connections.findSilent(this.#party)) this.drop(connection);
    this.dispatch({ type: "secondPassed" });
    if (++this.#seconds % MINUTE_SECONDS === 0) this.dispatch({ type: "minutePassed" });
    if (!isInMatch(this.#party)) return;
    const { runner, fixture, recording } = this.match!;
    if (runner.game.isDone) runner.playOutAfter(keptSeats(this.#party), this.serverTick);
    if (this.#seconds % SAVE_SECONDS !== 0) return;
    void fixture?.save(runner.world);
    // With no recording to tell how far the match has got, the room's own save has to.
    if (!recording?.bytes) this.options.onChange("soon");
  }

  #publish(): void {
    this.#isUnpublished = false;
    this.#hasPhones = this.#party.devices.some(({ role }) => role === "phone");
    this.connections.publish(this.#party, this.match?.runner);
    this.menus.refresh(this.match?.runner);
    this.options.onChange("soon");
  }

  /** With no `goodbye`, the device will try to come back. */
  #hangUp(connection: Connection, goodbye?: Goodbye): void {
    const { link, seats } = connection;
    this.connections.remove(connection);
    this.match?.runner.replicator.remove(link);
    if (goodbye) {
      link.send(Down.goodbye, goodbye);
      for (const seat of seats) this.match?.runner.letGo(seat);
    }
    link.close();
  }

  #surroundings(): MatchSurroundings {
    const { services, sharedTick } = this.options;
    const fixture = this.#fixture;
    this.#fixture = null;
    const clockChanged = (clock: MatchClock) => {
      for (const connection of this.connections) connection.update(Down.clock, clock);
    };
    const account = services.quotas?.accountOf(() => this.payers.of(this.#party)) ?? UNLIMITED;
    return { services, sharedTick, fixture, account, clockChanged };
  }
}
