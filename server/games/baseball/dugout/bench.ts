/** What each of a seat's scenes is given. */

import type { Fixture } from "../../../../shared/games/baseball/sheet.ts";
import type { Secret, State } from "../../../../shared/games/baseball/state.ts";
import type { Tuning } from "../../../../shared/games/baseball/tuning.ts";
import type { SeatContext } from "../../contract.ts";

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
