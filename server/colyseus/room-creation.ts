/**
 * Has a party's room made on whichever server has the fewest. Colyseus passes no error whole
 * between servers, so a room that refuses to be made leaves its reason in the shared presence.
 */

import { type IRoomCache, matchMaker } from "@colyseus/core";
import { randomUUID } from "node:crypto";
import { Refusal } from "../base/refusal.ts";
import type { ResumePlan, RoomPlan } from "../room/start.ts";
import { PARTY_ROOM } from "./room-kinds.ts";

export interface CreationRequest {
  plan: RoomPlan | ResumePlan;
  refusalKey: string;
  /** For a new room. The store sees to it that a saved one is resumed only once. */
  permitKey?: string;
}

const REFUSAL_KEPT_SECONDS = 10;
/** Clears away the permit of a server that died while it waited for its room. */
const PERMIT_KEPT_SECONDS = 60;

/** A page takes this as it does no answer at all: it asks again. */
export function notJustNow(): Refusal {
  return new Refusal(503, "The server is restarting. Try again in a moment.", "unreachable");
}

/** Rejects with a `Refusal`. */
export async function createPartyRoom(plan: RoomPlan | ResumePlan): Promise<IRoomCache> {
  const { presence } = matchMaker;
  const id = randomUUID();
  const permitKey = "resume" in plan ? undefined : `fieldhouse:permit:${id}`;
  const request: CreationRequest = { plan, refusalKey: `fieldhouse:refusal:${id}`, permitKey };
  try {
    if (permitKey) {
      await Promise.all([
        presence.rpush(permitKey, id),
        presence.expire(permitKey, PERMIT_KEPT_SECONDS),
      ]);
    }
    return await matchMaker.createRoom(PARTY_ROOM, request);
  } catch {
    const left = await presence.get(request.refusalKey);
    if (!left) throw notJustNow();
    const { status, message, reason } = JSON.parse(left);
    throw new Refusal(status, message, reason);
  } finally {
    if (permitKey) presence.del(permitKey);
  }
}

/**
 * When the chosen server is slow to answer, Colyseus makes the room itself, and the slow one makes
 * another once it wakes. A request has one permit, so this refuses whichever is ready second.
 */
export async function takePermit(permitKey?: string): Promise<void> {
  if (permitKey && !await matchMaker.presence.lpop(permitKey)) throw notJustNow();
}

export async function leaveRefusal(key: string, { status, message, reason }: Refusal) {
  const text = JSON.stringify({ status, message, reason });
  await matchMaker.presence.setex(key, text, REFUSAL_KEPT_SECONDS);
}
