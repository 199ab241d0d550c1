/** The way from a quick match that never began, back to the queue that this tab came from. */

import { tabStorage } from "../browser/storage.ts";

const QUEUE_KEY = "fieldhouse.queue";
const RETURNING = "returning";

/** On the queue's page: goes to the room, and remembers the way back. */
export function goToQuickMatch(code: string): void {
  const back = new URL(location.href);
  back.searchParams.set(RETURNING, "");
  tabStorage.set(QUEUE_KEY, JSON.stringify({ code, address: back.pathname + back.search }));
  location.replace(`/${code}?as=player`);
}

/** Does nothing in a tab that came to the room some other way, such as a spectator's. */
export function goBackToQueue(code: string): void {
  const way = JSON.parse(tabStorage.get(QUEUE_KEY) ?? "null");
  if (way?.code === code) location.replace(way.address);
}

export function isBackInQueue(): boolean {
  return new URLSearchParams(location.search).has(RETURNING);
}
