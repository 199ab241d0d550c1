/** The Colyseus room: it joins a `Session` to sockets and to the scheduler, and contains its faults. */

import { type Client, CloseCode, Room } from "@colyseus/core";
import { getLogger } from "@logtape/logtape";
import type { WebSocket } from "ws";
import type { RoomSummary } from "../../shared/protocol/admin.ts";
import { Down, type Goodbye, type UpMessage } from "../../shared/protocol/messages.ts";
import type { ListedRoom } from "../../shared/protocol/entry.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import { type Moderated, obey, type Order } from "../admin/orders.ts";
import { LIMITS } from "../limits.ts";
import { FORGETFUL_SERVICES } from "../forgetful-services.ts";
import type { PlayerEvent, PlayerNews } from "../players/news.ts";
import type { Kept } from "../restarts/keeper.ts";
import type { RoomSave } from "../restarts/room-queries.ts";
import { type FixtureTicket, writeSavedRoom } from "../restarts/saved-room.ts";
import type { Services } from "../services.ts";
import { type Arrival, refusalOf } from "./admission.ts";
import type { Capacity } from "./capacity.ts";
import type { Connection } from "./connection.ts";
import { MESSAGE_SCHEMAS } from "./message-schemas.ts";
import { hostOf, isInMatch } from "./party.ts";
import { type Founders, foundRoom, refoundRoom, type ResumePlan, type RoomPlan } from "./plan.ts";
import { followPlayer } from "./player-events.ts";
import { relay } from "./relayed-refusal.ts";
import { playersIn } from "./renaming.ts";
import { currentFrame, type Scheduler } from "./scheduler.ts";
import { Session } from "./session.ts";
import { socketLink } from "./socket-link.ts";

export const PARTY_ROOM = "party";

export interface Doorman {
  /** Asked before a seat is reserved, so that the answer can be a page that says why not. */
  refusalOf(arrival: Arrival): Goodbye | null;
}

export interface RoomWorld extends Founders {
  scheduler: Scheduler;
  services: Services;
  capacity: Capacity;
  news: PlayerNews;
}

const log = getLogger(["fieldhouse", "room"]);
const CHORE_FRAMES = ticksIn(0.5);
/** How long a new room waits for its first device. */
const FIRST_JOIN_FRAMES = ticksIn(30);
/** Colyseus keeps a 60 Hz timer for a room with no patch rate, so ours have one that never comes. */
const NEVER_MS = 2 ** 31 - 1;

export function definePartyRoom(world: RoomWorld): new () => Room {
  const { scheduler, services, keeper, capacity, news } = world;
  return class PartyRoom extends Room implements Doorman, Kept, Moderated {
    override autoDispose = false;
    override patchRate = NEVER_MS;
    override maxMessagesPerSecond = LIMITS.messagesPerSecond;
    override maxClients = LIMITS.socketsPerRoom;
    #session!: Session;
    #nextChores = 0;
    #firstJoinBy = currentFrame() + FIRST_JOIN_FRAMES;
    #ticket: FixtureTicket | null = null;
    #isKept = false;
    #ended = false;
    #vacate?: () => void;
    #stopListening?: () => void;

    #follow = (event: PlayerEvent): void => {
      if (!this.#ended) this.#contain(() => followPlayer(this.#session, event));
    };

    override async onCreate(plan: RoomPlan | ResumePlan): Promise<void> {
      const forgetful = "forgetful" in plan && plan.forgetful === true;
      try {
        this.#vacate = capacity.take("evenIfBusy" in plan && plan.evenIfBusy === true);
        const { party, ticket, options } = "resume" in plan
          ? await refoundRoom(plan.resume, world)
          : await foundRoom(plan, world);
        this.roomId = party.code;
        this.#ticket = ticket;
        this.metadata = { forgetful, listing: null };
        if (!forgetful) keeper.add(party.code, this);
        this.#isKept = !forgetful;
        this.#session = new Session(party, {
          ...options,
          services: forgetful ? FORGETFUL_SERVICES : services,
          now: currentFrame,
          sharedFrame: (latest) => scheduler.sharedFrame(latest),
          onChange: () => {
            this.#list();
            keeper.noteChange(this);
          },
          onResult: () => keeper.saveNow(this),
        });
      } catch (error) {
        // A save that cannot be run would otherwise be tried for ever.
        if (this.#isKept) {
          log.error("Room {code} could not be resumed: {error}", { code: this.roomId, error });
          keeper.markEnded(this.roomId);
        }
        throw relay(error);
      }
      this.onMessage("*", (client, type, payload) => this.#receive(client, type, payload));
      scheduler.add(this);
      this.#stopListening = news.listen(this.#follow);
      for (const playerId of playersIn(this.#session.party)) news.repeat(playerId, this.#follow);
    }

    save(): RoomSave | null {
      const session = this.#session;
      try {
        return writeSavedRoom({
          ...session.save(),
          ticket: session.hasFixture ? this.#ticket : null,
        });
      } catch (error) {
        this.#fail(error);
        return null;
      }
    }

    evict(): void {
      this.#stop(() => this.#session.suspend());
    }

    refusalOf(arrival: Arrival): Goodbye | null {
      return refusalOf(this.#session.party, arrival);
    }

    moderate(order: Order): RoomSummary {
      return obey(order, this.#session, (goodbye) => this.#end(goodbye));
    }

    override onJoin(client: Client, arrival: Arrival): void {
      // Someone else may have taken the last place since the reservation.
      const refusal = this.refusalOf(arrival);
      if (refusal) throw new Error(refusal.message);
      this.#firstJoinBy = 0;
      this.#contain(() => client.userData = this.#session.join(arrival, socketLink(client)));
      news.repeat(arrival.profile.id, this.#follow);
    }

    override onLeave(client: Client): void {
      if (client.userData) this.#contain(() => this.#session.drop(client.userData));
    }

    /** Every room that is kept has been handed over by now. */
    override onBeforeShutdown(): void {
      this.#end({ reason: "shutdown", message: "The server has been shut down." });
    }

    override onDispose(): void {
      scheduler.remove(this);
      keeper.remove(this);
      if (this.#isKept) keeper.forget(this.roomId);
      this.#vacate?.();
      this.#stopListening?.();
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
      this.#nextChores = scheduler.sharedFrame(frame + CHORE_FRAMES);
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
      this.#stop(() => {
        if (this.#isKept) keeper.markEnded(this.roomId);
        this.#session.close(goodbye);
      });
    }

    #stop(lastWork: () => void): void {
      if (this.#ended) return;
      this.#ended = true;
      scheduler.remove(this);
      keeper.remove(this);
      this.#contain(lastWork);
      void this.disconnect();
    }
  };
}
