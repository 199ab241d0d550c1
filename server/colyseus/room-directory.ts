/** Makes rooms, finds each on whichever server it runs, and resumes one that runs on none. */

import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Cluster } from "./cluster.ts";
import type { Address, Allowance } from "../base/allowance.ts";
import { Refusal } from "../base/refusal.ts";
import type { RoomSaver } from "../room/room-saver.ts";
import type { Capacity } from "../matchmaking/capacity.ts";
import type { RoomPlan } from "../room/start.ts";
import type { PartyRoomCalls, Visit } from "./party-room.ts";
import { keptWait } from "./queue-room.ts";
import type { QueueTicket } from "../matchmaking/queue.ts";
import { createPartyRoom, notJustNow } from "./room-creation.ts";
import { PARTY_ROOM, QUEUE_ROOM } from "./room-kinds.ts";

export type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

export class RoomDirectory {
  #resuming = new Map<string, Promise<IRoomCache>>();

  constructor(
    private readonly saver: RoomSaver,
    private readonly capacity: Capacity,
    private readonly sockets: Allowance,
    private readonly cluster: Cluster,
  ) {}

  /** False while the server starts or stops, and while Redis is away. */
  get isOpen(): boolean {
    return matchMaker.state === matchMaker.MatchMakerState.READY && this.cluster.isUp();
  }

  get takesNewRooms(): boolean {
    return this.isOpen && !this.capacity.isFull;
  }

  async list(): Promise<IRoomCache[]> {
    this.#checkOpen();
    return await matchMaker.query({ name: PARTY_ROOM });
  }

  /** Returns its code. */
  async create(plan: RoomPlan): Promise<string> {
    this.#checkOpen();
    const room = await createPartyRoom(plan);
    return room.roomId;
  }

  /** Someone who is `returning` keeps the time that they had waited. */
  async enqueue(
    entrant: Omit<QueueTicket, "waitedSeconds">,
    returning = false,
  ): Promise<Reservation> {
    this.#checkOpen();
    const others = (await matchMaker.stats.fetchAll())
      .filter(({ processId }) => processId !== matchMaker.processId);
    const hasPlaceElsewhere = others.some(({ roomCount }) => roomCount < this.capacity.maxRooms);
    const refusal = this.sockets.refusalOf(entrant.address) ??
      (hasPlaceElsewhere ? null : this.capacity.refusalOf([entrant.address]));
    if (refusal) throw refusal;
    const ticket = { ...entrant, waitedSeconds: returning ? await keptWait(entrant) : 0 };
    return await matchMaker.joinOrCreate(QUEUE_ROOM, ticket).catch(() =>
      Promise.reject(notJustNow())
    );
  }

  async find(code: string, address: Address): Promise<IRoomCache> {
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
        return this.#resume(code, address);
    }
  }

  async reserve(room: IRoomCache, visit: Visit): Promise<Reservation> {
    const refusal = await matchMaker
      .remoteRoomCall<PartyRoomCalls, "refusalOf">(room.roomId, "refusalOf", [visit])
      .catch(() => this.#doubt(room));
    if (refusal) throw new Refusal(refusal.status, refusal.message, refusal.reason);
    return matchMaker.reserveSeatFor(room, visit).catch(() => {
      throw room.locked ? new Refusal(403, "This room is full.", "full") : notJustNow();
    });
  }

  #checkOpen(): void {
    if (!this.isOpen) throw notJustNow();
  }

  /** A room's devices all come back at once, and share one attempt. */
  #resume(code: string, address: Address): Promise<IRoomCache> {
    const attempt = this.#resuming.get(code) ??
      createPartyRoom({ resume: code, addresses: [address] }).finally(() =>
        this.#resuming.delete(code)
      );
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
