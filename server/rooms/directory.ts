/** Makes rooms, finds each on whichever server it runs, and resumes one that runs on none. */

import { type IRoomCache, matchMaker } from "@colyseus/core";
import { Refusal } from "../http/refusal.ts";
import type { RoomSaver } from "../room/room-saver.ts";
import type { Arrival } from "../party/events.ts";
import { type Capacity, serverIsFull } from "./capacity.ts";
import { type Doorman, PARTY_ROOM } from "./party-room.ts";
import type { ResumePlan, RoomPlan } from "../room/start.ts";
import { QUEUE_ROOM, type QueueTicket } from "./queue-room.ts";
import { relayedRefusal } from "./relayed-refusal.ts";

export type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

/** A page takes this as it does no answer at all: it asks again. */
function notJustNow(): Refusal {
  return new Refusal(503, "The server is restarting. Try again in a moment.", "unreachable");
}

export class Directory {
  #resuming = new Map<string, Promise<IRoomCache>>();

  /** `isOpen` is false while the server starts or stops, and while Redis is away. */
  constructor(
    private readonly saver: RoomSaver,
    private readonly capacity: Capacity,
    private readonly isOpen: () => boolean,
  ) {}

  async list(): Promise<IRoomCache[]> {
    this.#checkOpen();
    return await matchMaker.query({ name: PARTY_ROOM });
  }

  /** Colyseus gives it to the server with the fewest rooms. Returns its code. */
  async create(plan: RoomPlan): Promise<string> {
    this.#checkOpen();
    const room = await matchMaker.createRoom(PARTY_ROOM, plan).catch((error) => {
      throw relayedRefusal(error) ?? (/shutting down$/.test(error.message) ? notJustNow() : error);
    });
    return room.roomId;
  }

  async enqueue(ticket: QueueTicket): Promise<Reservation> {
    this.#checkOpen();
    const others = (await matchMaker.stats.fetchAll())
      .filter(({ processId }) => processId !== matchMaker.processId);
    const { isFull, maxRooms } = this.capacity;
    if (isFull && others.every(({ roomCount }) => roomCount >= maxRooms)) throw serverIsFull();
    return await matchMaker.joinOrCreate(QUEUE_ROOM, ticket).catch(() =>
      Promise.reject(notJustNow())
    );
  }

  async find(code: string): Promise<IRoomCache> {
    this.#checkOpen();
    const running = (await matchMaker.findRoomsByIds([code])).get(code);
    if (running) return running;
    switch (await this.saver.standingOf(code)) {
      case null:
        throw new Refusal(503, `Room ${code} cannot be found just now. Check the code.`, "busy");
      case "unknown":
        throw new Refusal(404, `There is no room ${code}. Check the code.`, "unknown");
      case "ended":
        throw new Refusal(
          410,
          `Room ${code} is closed for good. Ask for a new link, or make a room.`,
          "ended",
        );
      case "held":
        throw notJustNow();
      case "waiting":
        return this.#resume(code);
    }
  }

  async reserve(room: IRoomCache, arrival: Arrival): Promise<Reservation> {
    const refusal = await matchMaker
      .remoteRoomCall<Doorman, "refusalOf">(room.roomId, "refusalOf", [arrival])
      .catch(() => this.#doubt(room));
    if (refusal) throw new Refusal(403, refusal.message, refusal.reason);
    return matchMaker.reserveSeatFor(room, arrival).catch(() => {
      throw room.locked ? new Refusal(403, "This room is full.", "full") : notJustNow();
    });
  }

  #checkOpen(): void {
    if (!this.isOpen()) throw notJustNow();
  }

  /** A room's devices all come back at once, and share one attempt. */
  #resume(code: string): Promise<IRoomCache> {
    const attempt = this.#resuming.get(code) ??
      matchMaker.createRoom(PARTY_ROOM, { resume: code } satisfies ResumePlan)
        .catch((error) => Promise.reject(relayedRefusal(error) ?? notJustNow()))
        .finally(() => this.#resuming.delete(code));
    this.#resuming.set(code, attempt);
    return attempt;
  }

  /** A listed room has not answered. If the store knows of no server for it, the listing is stale. */
  async #doubt({ roomId }: IRoomCache): Promise<never> {
    const standing = await this.saver.standingOf(roomId);
    if (standing && standing !== "held") await matchMaker.driver.remove(roomId);
    throw notJustNow();
  }
}
