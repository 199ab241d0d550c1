/** The way from a quick match that never began, back to the queue that this tab came from. */

import { goTo, pagePath } from "../browser/address.ts";
import { tabStorage } from "../browser/storage.ts";

const QUEUE_KEY = "fieldhouse.queue";
const RETURNING = "returning";

/** On the queue's page: goes to the room, and remembers the way back. */
export function goToQuickMatch(code: string): void {
  const query = new URLSearchParams(location.search);
  query.set(RETURNING, "");
  tabStorage.set(QUEUE_KEY, JSON.stringify({ code, address: `${pagePath()}?${query}` }));
  goTo(`/${code}?as=player`, { replace: true });
}

/** Does nothing in a tab that came to the room some other way, such as a spectator's. */
export function goBackToQueue(code: string): void {
  const way = JSON.parse(tabStorage.get(QUEUE_KEY) ?? "null");
  if (way?.code === code) goTo(way.address, { replace: true });
}

export function isBackInQueue(): boolean {
  return new URLSearchParams(location.search).has(RETURNING);
}
