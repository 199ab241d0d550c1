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
}

const REFUSAL_KEPT_SECONDS = 10;

/** A page takes this as it does no answer at all: it asks again. */
export function notJustNow(): Refusal {
  return new Refusal(503, "The server is restarting. Try again in a moment.", "unreachable");
}

/** Rejects with a `Refusal`. */
export async function createPartyRoom(plan: RoomPlan | ResumePlan): Promise<IRoomCache> {
  const request: CreationRequest = { plan, refusalKey: `fieldhouse:refusal:${randomUUID()}` };
  try {
    return await matchMaker.createRoom(PARTY_ROOM, request);
  } catch {
    const left = await matchMaker.presence.get(request.refusalKey);
    if (!left) throw notJustNow();
    const { status, message, reason } = JSON.parse(left);
    throw new Refusal(status, message, reason);
  }
}

export async function leaveRefusal(key: string, { status, message, reason }: Refusal) {
  const text = JSON.stringify({ status, message, reason });
  await matchMaker.presence.setex(key, text, REFUSAL_KEPT_SECONDS);
}
