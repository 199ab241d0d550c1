/** Apart from the other calls, so that a page can make it before the SDK has downloaded. */

import type { NewRoom } from "../../shared/protocol/entry.ts";
import { callApi, type Caller } from "./api.ts";

/** Returns the new room's code. */
export async function createRoom(caller: Caller, room: NewRoom): Promise<string> {
  return (await callApi<{ code: string }>(caller, "POST", "rooms", room)).code;
}
