import type { SceneHost } from "../scenes/host.ts";
import type { Action } from "./actions.ts";
import type { Party, Person } from "./party.ts";

/** What one person's menus are given. They read the party, and change it only through `act`. */
export interface MenuContext {
  scenes: SceneHost;
  party: Party;
  me: Person;
  /** Does nothing unless `isAllowed`. Everyone's menus are refreshed after it. */
  act(action: Action): void;
}
