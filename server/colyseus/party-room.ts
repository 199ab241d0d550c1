/** The Colyseus room: it joins a `RoomLoop` to sockets and to the scheduler, and contains its faults. */

import { type Client, CloseCode, Room } from "@colyseus/core";
import { getLogger } from "@logtape/logtape";
import type { RoomSummary } from "../../shared/protocol/admin.ts";
import { Down, type Goodbye, type UpMessage } from "../../shared/protocol/messages.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import { FORGETFUL_SERVICES } from "../records/forgetful-services.ts";
import type { Address, Allowance } from "../base/allowance.ts";
import { Refusal } from "../base/refusal.ts";
import { LIMITS } from "../base/limits.ts";
import { refusalOf } from "../party/admission.ts";
import type { Arrival } from "../party/events.ts";
import { playersIn } from "../party/names.ts";
import { listingOf, phaseView } from "../party/views.ts";
import type { PlayerEvent, PlayerNews } from "../records/players/news.ts";
import type { RoomSave } from "../records/saved-rooms/room-queries.ts";
import type { Connection } from "../room/connection.ts";
import { MESSAGE_SCHEMAS } from "../room/message-schemas.ts";
import { receive } from "../room/receive.ts";
import { RoomLoop } from "../room/room-loop.ts";
import type { SaveableRoom } from "../room/room-saver.ts";
import { type FixtureTicket, writeSavedRoom } from "../room/saved-room.ts";
import { currentTick, type Scheduler } from "../room/scheduler.ts";
import {
  createRoom,
  restoreRoom,
  type ResumePlan,
  type RoomPlan,
  type RoomSources,
} from "../room/start.ts";
import type { Services } from "../records/services.ts";
import type { Capacity } from "../matchmaking/capacity.ts";
import { type CreationRequest, leaveRefusal, takePermit } from "./room-creation.ts";
import { socketLink } from "./socket-link.ts";

/** An arrival, and whose share its socket comes out of. */
export interface Visit extends Arrival {
  address: Address;
}

/** What any server can ask of a room. Questions and answers are plain data. */
export interface PartyRoomCalls {
  /** Asked before a seat is reserved, so that the answer can be a page that says why not. */
  refusalOf(visit: Visit): Pick<Refusal, "status" | "message" | "reason"> | null;
  summary(): RoomSummary;
  closeForOperator(): void;
}

export interface RoomWorld extends RoomSources {
  scheduler: Scheduler;
  services: Services;
  capacity: Capacity;
  sockets: Allowance;
  news: PlayerNews;
}

const log = getLogger(["fieldhouse", "room"]);
const CHORE_TICKS = ticksIn(0.5);
/** How long a new room waits for its first device. */
const FIRST_JOIN_TICKS = ticksIn(30);
/** Colyseus keeps a 60 Hz timer for a room with no patch rate, so ours have one that never comes. */
const NEVER_MS = 2 ** 31 - 1;

export function definePartyRoom(world: RoomWorld): new () => Room {
  const { scheduler, services, saver, capacity, sockets, news } = world;
  return class PartyRoom extends Room implements PartyRoomCalls, SaveableRoom {
    override autoDispose = false;
    override patchRate = NEVER_MS;
    override maxMessagesPerSecond = LIMITS.messagesPerSecond;
    override maxClients = LIMITS.socketsPerRoom;
    #loop!: RoomLoop;
    #nextChores = 0;
    #firstJoinBy = currentTick() + FIRST_JOIN_TICKS;
    #ticket: FixtureTicket | null = null;
    #isSaved = false;
    #ended = false;
    #vacate?: () => void;
    #socketShares = new Map<Client, () => void>();
    #stopListening?: () => void;

    #follow = (change: PlayerEvent): void => {
      if (!this.#ended) this.#contain(() => this.#loop.dispatch({ type: "playerChanged", change }));
    };

    override async onCreate({ plan, refusalKey, permitKey }: CreationRequest): Promise<void> {
      try {
        await this.#start(plan, permitKey);
      } catch (error) {
        const refusal = this.#refusalFor(plan, error);
        if (refusal) await leaveRefusal(refusalKey, refusal);
        throw error;
      }
      this.onMessage("*", (client, type, payload) => this.#receive(client, type, payload));
      scheduler.add(this);
      this.#stopListening = news.listen(this.#follow);
      for (const playerId of playersIn(this.#loop.party)) news.repeat(playerId, this.#follow);
    }

    save(): RoomSave | null {
      try {
        this.#loop.catchUp();
        return writeSavedRoom(this.#loop.save(this.#ticket));
      } catch (error) {
        this.#fail(error);
        return null;
      }
    }

    evict(): void {
      this.#stop(() => this.#loop.suspend());
    }

    refusalOf(visit: Visit): ReturnType<PartyRoomCalls["refusalOf"]> {
      const goodbye = refusalOf(this.#loop.party, visit);
      if (goodbye) return { status: 403, ...goodbye };
      const refusal = sockets.refusalOf(visit.address);
      return refusal &&
        { status: refusal.status, message: refusal.message, reason: refusal.reason };
    }

    summary(): RoomSummary {
      const { party } = this.#loop;
      return {
        code: party.code,
        game: party.game,
        listed: party.listed,
        phase: phaseView(party).name,
        people: party.people.map(({ name, playerId }) => ({ name, playerId })),
        devices: party.devices.length,
      };
    }

    closeForOperator(): void {
      this.#end({ reason: "removed", message: "The operator of this server has closed the room." });
    }

    override onJoin(client: Client, { address, ...arrival }: Visit): void {
      // Someone else may have taken the last place since the reservation.
      const refusal = refusalOf(this.#loop.party, arrival);
      if (refusal) throw new Error(refusal.message);
      this.#socketShares.set(client, sockets.take(address));
      this.#firstJoinBy = 0;
      this.#loop.payers.note(arrival.profile.id, address);
      this.#contain(() => client.userData = this.#loop.join(arrival, socketLink(client)));
      news.repeat(arrival.profile.id, this.#follow);
    }

    override onLeave(client: Client): void {
      this.#socketShares.get(client)?.();
      this.#socketShares.delete(client);
      if (client.userData) this.#contain(() => this.#loop.drop(client.userData));
    }

    /** Every room that is kept has been handed over by now. */
    override onBeforeShutdown(): void {
      this.#end({ reason: "shutdown", message: "The server has been shut down." });
    }

    override onDispose(): void {
      scheduler.remove(this);
      saver.remove(this);
      if (this.#isSaved) saver.forget(this.roomId);
      this.#vacate?.();
      this.#stopListening?.();
    }

    advance(serverTick: number): void {
      try {
        this.#loop.advance(serverTick);
        if (serverTick >= this.#nextChores) this.#doChores(serverTick);
      } catch (error) {
        this.#fail(error);
      }
    }

    async #start(plan: RoomPlan | ResumePlan, permitKey?: string): Promise<void> {
      const forgetful = "forgetful" in plan && plan.forgetful === true;
      this.#vacate = capacity.take(plan.addresses);
      const { party, ticket, fixture, restored } = "resume" in plan
        ? await restoreRoom(plan, world)
        : await createRoom(plan, world);
      await takePermit(permitKey);
      this.roomId = party.code;
      this.#ticket = ticket;
      this.metadata = { forgetful, listing: null };
      if (!forgetful) saver.add(party.code, this);
      this.#isSaved = !forgetful;
      this.#loop = new RoomLoop(party, {
        services: forgetful ? FORGETFUL_SERVICES : services,
        fixture,
        now: currentTick,
        sharedTick: (latest) => scheduler.sharedTick(latest),
        onChange: (when) => {
          this.#list();
          if (when === "now") saver.saveNow(this);
          else saver.noteChange(this);
        },
        onClose: () => this.#end(),
      });
      if (restored) this.#loop.restore(restored.resumed, restored.players);
    }

    /** What to tell whoever asked for a room that could not be made. Null has them ask again. */
    #refusalFor(plan: RoomPlan | ResumePlan, error: unknown): Refusal | null {
      if (error instanceof Refusal) return error;
      if (!("resume" in plan)) {
        log.error("A room could not be made: {error}", { error });
        return new Refusal(500, "Something went wrong on the server.");
      }
      // A save that cannot be run would otherwise be tried for ever.
      if (this.#isSaved) {
        log.error("Room {code} could not be resumed: {error}", { code: this.roomId, error });
        saver.markEnded(this.roomId);
      }
      return null;
    }

    #receive(client: Client, type: string | number, payload: unknown): void {
      const known = typeof type === "number" && MESSAGE_SCHEMAS[type as UpMessage[0]];
      const parsed = known ? known.safeParse(payload) : null;
      if (!parsed?.success) {
        client.send(Down.goodbye, { reason: "invalid", message: "This page sent a bad message." });
        return client.leave(CloseCode.WITH_ERROR);
      }
      const connection: Connection = client.userData;
      this.#contain(() => receive(this.#loop, connection, ...[type, parsed.data] as UpMessage));
    }

    #doChores(serverTick: number): void {
      this.#nextChores = scheduler.sharedTick(serverTick + CHORE_TICKS);
      // Colyseus counts messages a second by this clock.
      this.clock.tick();
      if (this.#loop.party.devices.length === 0 && serverTick > this.#firstJoinBy) this.#end();
    }

    #list(): void {
      const listing = listingOf(this.#loop.party);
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
        if (this.#isSaved) saver.markEnded(this.roomId);
        this.#loop.dispatch({ type: "closed", goodbye });
      });
    }

    #stop(lastWork: () => void): void {
      if (this.#ended) return;
      this.#ended = true;
      scheduler.remove(this);
      saver.remove(this);
      this.#contain(lastWork);
      void this.disconnect();
    }
  };
}
