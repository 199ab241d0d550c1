import type { ComponentType } from "preact";
import type { Card } from "../../shared/sim/card.ts";
import type { GameClient } from "./contract.ts";
import { card as airHockey } from "../../games/air-hockey/card.ts";
import { card as baseball } from "../../games/baseball/card.ts";
import { card as rowing } from "../../games/rowing/card.ts";
import { card as trampoline } from "../../games/trampoline/card.ts";
import { card as volleyball } from "../../games/volleyball/card.ts";
import { pages as baseballPages } from "../../games/baseball/view/pages.ts";

export interface Listing {
  card: Card;
  /** The rules and the pictures, which only a screen that shows the game downloads. */
  load(): Promise<{ client: GameClient }>;
  /** Pages of the game's own, at `/games/<game>/<path>`. The home page links to those with a label. */
  pages?: readonly GamePage[];
}

export interface GamePage {
  path: string;
  label?: string;
  load(): Promise<ComponentType>;
}

export const LISTINGS: readonly Listing[] = [
  {
    card: airHockey,
    load: () => import("../../games/air-hockey/view/client.tsx"),
  },
  { card: volleyball, load: () => import("../../games/volleyball/view/client.tsx") },
  { card: rowing, load: () => import("../../games/rowing/view/client.tsx") },
  { card: trampoline, load: () => import("../../games/trampoline/view/client.tsx") },
  {
    card: baseball,
    load: () => import("../../games/baseball/view/client.tsx"),
    pages: baseballPages,
  },
];

export function findListing(id: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.card.id === id);
}
