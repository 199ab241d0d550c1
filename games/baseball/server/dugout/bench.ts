/** What each of a seat's scenes is given. */

import type { SeatContext } from "fieldhouse/server";
import type { Fixture } from "../../rules/sheet.ts";
import type { Secret, State } from "../../rules/state.ts";
import type { Tuning } from "../../rules/tuning.ts";

export type Page =
  | { name: "home" | "pinchHit" | "relieve" }
  /** `picked` is the place in the order that is waiting for another to swap with. */
  | { name: "lineup"; picked?: number };

export interface Bench extends Pick<SeatContext, "command"> {
  fixture: Fixture;
  side: number;
  state: State;
  secret: Secret;
  tuning: Tuning;
  /** Null closes the dugout. */
  open(page: Page | null): void;
}
