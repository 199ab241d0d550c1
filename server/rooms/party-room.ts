/** The Colyseus room: it joins a `Session` to sockets and to the scheduler, and contains its faults. */

import { type Client, CloseCode, Room } from "@colyseus/core";
import { getLogger } from "@logtape/logtape";
import type { WebSocket } from "ws";
import type { RoomSummary } from "../../shared/protocol/admin.ts";
import { Down, type Goodbye, type UpMessage } from "../../shared/protocol/messages.ts";
import type { ListedRoom } from "../../shared/protocol/entry.ts";
import type { Options } from "../../shared/sim/card.ts";
import type { BotLevel } from "../../shared/sim/game.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import { type Moderated, obey, type Order } from "../admin/orders.ts";
import type { Fixture } from "../games/contract.ts";
import { LIMITS } from "../limits.ts";
import { FORGETFUL_SERVICES } from "../forgetful-services.ts";
import type { Services } from "../services.ts";
import { type Arrival, refusalOf } from "./admission.ts";
import { claimCode, releaseCode } from "./codes.ts";
import type { Connection } from "./connection.ts";
import type { Link } from "./link.ts";
import { MESSAGE_SCHEMAS } from "./message-schemas.ts";
import { createParty, hostOf, isInMatch } from "./party.ts";
import { currentFrame, type Scheduler } from "./scheduler.ts";
import { freshSeed } from "./seeds.ts";
import { Session } from "./session.ts";

export const PARTY_ROOM = "party";

/** What a room is made for. Only the server's own code makes one, so this is trusted. */
export interface RoomPlan {
  game: string;
  options: Options;
  tuning: TuningValues;
  botLevel: BotLevel;
  /** Whether play begins at once, or in a lobby that waits for friends. */
  startAtOnce: boolean;
  /** For a quick match: the players, who take sides in turn. */
  invited?: string[];
  fixture?: { playerId: string; ticket: string };
  /** For a load test: nothing of it is stored. */
  forgetful?: boolean;
}

export interface Doorman {
  /** Asked before a seat is reserved, so that the answer can be a page that says why not. */
  refusalOf(arrival: Arrival): Goodbye | null;
}

export interface RoomWorld {
  scheduler: Scheduler;
  services: Services;
  openFixture(game: string, playerId: string, ticket: string): Promise<Fixture>;
}

const log = getLogger(["fieldhouse", "room"]);
const CHORE_FRAMES = ticksIn(0.25);
/** How long a new room waits for its first device. */
const FIRST_JOIN_FRAMES = ticksIn(30);
/** Colyseus keeps a 60 Hz timer for a room with no patch rate, so ours have one that never comes. */
const NEVER_MS = 2 ** 31 - 1;

export function definePartyRoom({ scheduler, services, openFixture }: RoomWorld): new () => Room {
  return class PartyRoom extends Room implements Doorman, Moderated {
    override autoDispose = false;
    override patchRate = NEVER_MS;
    override maxMessagesPerSecond = LIMITS.messagesPerSecond;
    override maxClients = LIMITS.socketsPerRoom;
    #session!: Session;
    #nextChores = 0;
    #firstJoinBy = currentFrame() + FIRST_JOIN_FRAMES;
    #ended = false;

    override async onCreate(plan: RoomPlan): Promise<void> {
      const fixture = plan.fixture &&
        await openFixture(plan.game, plan.fixture.playerId, plan.fixture.ticket);
      this.roomId = await claimCode();
      const party = Object.assign(createParty(this.roomId, plan.game, freshSeed()), {
        options: fixture?.options ?? plan.options,
        tuning: plan.tuning,
        botLevel: plan.botLevel,
        invited: plan.invited ?? null,
        rated: plan.invited !== undefined,
        expectsFriends: !plan.startAtOnce,
      });
      this.#session = new Session(party, {
        services: plan.forgetful ? FORGETFUL_SERVICES : services,
        now: currentFrame,
        startAtOnce: plan.startAtOnce,
        fixture,
        onChange: () => this.#list(),
      });
      this.onMessage("*", (client, type, payload) => this.#receive(client, type, payload));
      this.metadata = { forgetful: plan.forgetful, listing: null };
      scheduler.add(this);
    }

    refusalOf(arrival: Arrival): Goodbye | null {
      return refusalOf(this.#session.party, arrival);
    }

    moderate(order: Order): RoomSummary {
      return obey(order, this.#session, (goodbye) => this.#end(goodbye));
    }

    override onJoin(client: Client, arrival: Arrival): void {
      const link: Link = {
        send: (...[type, payload]) =>
          payload instanceof Uint8Array
            ? client.sendBytes(type, payload)
            : client.send(type, payload),
        close: () => client.leave(CloseCode.CONSENTED),
      };
      // Someone else may have taken the last place since the reservation.
      const refusal = this.refusalOf(arrival);
      if (refusal) throw new Error(refusal.message);
      this.#firstJoinBy = 0;
      this.#contain(() => client.userData = this.#session.join(arrival, link));
    }

    override onLeave(client: Client): void {
      if (client.userData) this.#contain(() => this.#session.drop(client.userData));
    }

    override onBeforeShutdown(): void {
      this.#end({ reason: "shutdown", message: "The server has been shut down." });
    }

    override onDispose(): Promise<void> {
      scheduler.remove(this);
      return releaseCode(this.roomId);
    }

    advance(frame: number): void {
      try {
        this.#session.advance(frame);
        if (frame >= this.#nextChores) this.#doChores(frame);
      } catch (error) {
        this.#fail(error);
      }
    }

    #receive(client: Client, type: string | number, payload: unknown): void {
      const known = typeof type === "number" && MESSAGE_SCHEMAS[type as UpMessage[0]];
      const parsed = known ? known.safeParse(payload) : null;
      if (!parsed?.success) {
        client.send(Down.goodbye, { reason: "invalid", message: "This page sent a bad message." });
        return client.leave(CloseCode.WITH_ERROR);
      }
      const connection: Connection = client.userData;
      this.#contain(() => this.#session.receive(connection, ...[type, parsed.data] as UpMessage));
    }

    #doChores(frame: number): void {
      this.#nextChores = frame + CHORE_FRAMES;
      // Colyseus counts messages a second by this clock.
      this.clock.tick();
      for (const client of this.clients) {
        const socket = client.ref as WebSocket;
        if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
      }
      if (this.#session.party.devices.length === 0 && frame > this.#firstJoinBy) this.#end();
    }

    #list(): void {
      const { party } = this.#session;
      const listing: ListedRoom | null = !party.listed || party.locked ? null : {
        code: party.code,
        game: party.game,
        host: hostOf(party)?.name ?? "",
        people: party.people.length,
        playing: isInMatch(party),
      };
      if (listing || this.metadata.listing) void this.setMetadata({ ...this.metadata, listing });
    }

    #contain(work: () => unknown): void {
      try {
        work();
      } catch (error) {
        this.#fail(error);
      }
    }

    #fail(error: unknown): void {
      log.error("Room {code} ended on a fault: {error}", { code: this.roomId, error });
      this.#end({
        reason: "fault",
        message: "Something went wrong in this room, and it has ended.",
      });
    }

    #end(goodbye?: Goodbye): void {
      if (this.#ended) return;
      this.#ended = true;
      scheduler.remove(this);
      this.#contain(() => this.#session.close(goodbye));
      void this.disconnect();
    }
  };
}
