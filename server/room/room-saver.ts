/**
 * Keeps this process's rooms in the store, so that any server can carry on with them. A room is
 * saved when it changes, never as it ticks: its match's progress is in the recording.
 */

import { clearInterval, clearTimeout, setInterval, setTimeout } from "node:timers";
import { StoreUnavailable } from "../store/faults.ts";
import type { Store } from "../records/store.ts";
import { Lease } from "./lease.ts";
import type { ClaimedRoom, RoomSave, RoomStanding } from "../records/saved-rooms/room-queries.ts";

const RENEW_EVERY_MS = 2000;
const SWEEP_EVERY_MS = 5 * 60 * 1000;
/** Rooms that change within this long of each other share a commit. */
const GATHER_MS = 250;
/** Bounds a statement's parameters, and how long saving holds up a tick. */
const SAVES_AT_ONCE = 100;

export interface SaveableRoom {
  /** Null if it has ended on a fault instead. */
  save(): RoomSave | null;
  /** The room is no longer this server's: hang up, and write nothing more. */
  evict(): void;
}

export class RoomSaver {
  readonly lease: Lease;
  #rooms = new Set<SaveableRoom>();
  #changed = new Set<SaveableRoom>();
  /** The codes that are being claimed or run here, each with the id of the lease at the time. */
  #claimed = new Map<string, string>();
  #gathering: NodeJS.Timeout | undefined;
  #timers: NodeJS.Timeout[];

  /** `saveRecordings` queues what is new in the recordings of the given matches. */
  constructor(
    private readonly store: Store,
    private readonly saveRecordings: (matchIds: string[]) => void,
  ) {
    this.lease = new Lease(store, () => this.#evictAll());
    const renew = () => this.#rooms.size > 0 && this.lease.renew();
    const sweep = () => store.health().up && store.writeLater("sweepRooms", Date.now());
    this.#timers = [setInterval(renew, RENEW_EVERY_MS), setInterval(sweep, SWEEP_EVERY_MS)];
  }

  /** Null while the store cannot say. */
  async standingOf(code: string): Promise<RoomStanding | null> {
    if (!this.store.health().up) return null;
    return await this.store.read("roomStanding", code).catch((error) => {
      if (error instanceof StoreUnavailable) return null;
      throw error;
    });
  }

  /** Null if the room is not to be had. Follow it with `add`, or else with `release`. */
  async claim(code: string): Promise<ClaimedRoom | null> {
    if (this.#claimed.has(code)) return null;
    this.#claimed.set(code, this.lease.id);
    const claim = this.lease.store.write("claimRoom", { code, leaseId: this.lease.id });
    const claimed = await claim.catch(() => null);
    if (!claimed) this.#claimed.delete(code);
    return claimed;
  }

  release(code: string): void {
    this.#claimed.delete(code);
    this.store.writeLater("releaseRoom", { code, leaseId: this.lease.id });
  }

  add(code: string, room: SaveableRoom): void {
    const { id } = this.lease;
    if ((this.#claimed.get(code) ?? id) !== id) {
      this.forget(code);
      throw new Error(`The lease was lost while room ${code} was being resumed.`);
    }
    this.#claimed.set(code, id);
    this.#rooms.add(room);
    this.noteChange(room);
  }

  /** Stops saving a room, and leaves in the store what it last saved. */
  remove(room: SaveableRoom): void {
    this.#rooms.delete(room);
    this.#changed.delete(room);
  }

  /** The room's code may be claimed here again. */
  forget(code: string): void {
    this.#claimed.delete(code);
  }

  noteChange(room: SaveableRoom): void {
    if (!this.#rooms.has(room)) return;
    this.#changed.add(room);
    this.#gathering ??= setTimeout(() => this.#saveChanged(), GATHER_MS);
  }

  saveNow(room: SaveableRoom): void {
    if (this.#rooms.has(room)) this.#save([room]);
  }

  markEnded(code: string): void {
    this.#write([{ code, matchId: null, saved: null }]);
  }

  /** Saves every room as it stands, and stops it. */
  handOver(): void {
    const rooms = [...this.#rooms];
    while (rooms.length > 0) this.#save(rooms.splice(0, SAVES_AT_ONCE));
    this.#evictAll();
  }

  /** Call it once every room has gone, and before the store closes. */
  close(): void {
    for (const timer of this.#timers) clearInterval(timer);
    clearTimeout(this.#gathering);
    this.lease.giveUp();
  }

  #evictAll(): void {
    for (const room of this.#rooms) room.evict();
  }

  #saveChanged(): void {
    // In an outage the rooms wait here, so that the queue does not fill with stale copies.
    const { up } = this.store.health();
    if (up && this.#changed.size > 0) this.#save([...this.#changed].slice(0, SAVES_AT_ONCE));
    this.#gathering = this.#changed.size > 0
      ? setTimeout(() => this.#saveChanged(), up ? 0 : GATHER_MS)
      : undefined;
  }

  #save(rooms: SaveableRoom[]): void {
    for (const room of rooms) this.#changed.delete(room);
    const saves = rooms.flatMap((room) => room.save() ?? []);
    if (saves.length === 0) return;
    this.saveRecordings(saves.flatMap(({ matchId }) => matchId ?? []));
    this.#write(saves);
  }

  #write(saves: RoomSave[]): void {
    // Why it failed has been logged, by the queue or by the lease.
    this.lease.store.write("saveRooms", { leaseId: this.lease.id, saves }).catch(() => {});
  }
}
