/** The games that this page offers. It imports none: `main.tsx` hands them over. */

import type { ComponentType } from "preact";
import type { Card } from "../../shared/sim/card.ts";
import type { GameClient } from "./contract.ts";

export interface Listing {
  card: Card;
  /** The rules and the pictures, which only a screen that shows the game downloads. */
  load(): Promise<{ client: GameClient }>;
  /** Pages of the game's own, at `/games/<game>/<path>`. The home page links to those with a label. */
  pages?: readonly GamePage[];
  /** The addresses of a loop of real play, and of one frame of it. */
  clip?: string;
  still?: string;
}

export interface GamePage {
  path: string;
  label?: string;
  load(): Promise<ComponentType>;
}

const offered: Listing[] = [];
export const LISTINGS: readonly Listing[] = offered;

/** Call it once, before anything is drawn. */
export function offerGames(listings: readonly Listing[]): void {
  offered.push(...listings);
}

export function findListing(id: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.card.id === id);
}
