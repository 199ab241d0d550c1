/** Where other devices reach this server. Every link that is meant for someone else starts here. */

import { SHARED_ORIGINS_META } from "../../shared/protocol/shared-origins.ts";
import { arcadeAddress } from "./address.ts";
import { stored } from "./stored.ts";

/** The host's choice, on a machine that has several addresses. */
export const pickedOrigin = stored("sharedOrigin", (kept) => typeof kept === "string" ? kept : "");

/** The likeliest is first. There are none if the page's own address will do. */
export function offeredOrigins(): string[] {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name="${SHARED_ORIGINS_META}"]`);
  return tag?.content.split(" ").filter(Boolean) ?? [];
}

/** A choice that was made on another network is passed over. */
export function sharedOrigin(): string {
  const offered = offeredOrigins();
  return offered.find((origin) => origin === pickedOrigin.value) ?? offered[0] ?? arcadeAddress();
}
