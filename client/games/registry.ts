import type { ComponentType } from "preact";
import type { Card } from "../../shared/sim/card.ts";
import type { GameClient } from "./contract.ts";
import { card as airHockey } from "../../shared/games/air-hockey/card.ts";
import { card as baseball } from "../../shared/games/baseball/card.ts";
import { card as rowing } from "../../shared/games/rowing/card.ts";
import { card as trampoline } from "../../shared/games/trampoline/card.ts";
import { card as volleyball } from "../../shared/games/volleyball/card.ts";
import { pages as baseballPages } from "./baseball/pages.ts";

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
    load: () => import("./air-hockey/client.tsx"),
  },
  { card: volleyball, load: () => import("./volleyball/client.tsx") },
  { card: rowing, load: () => import("./rowing/client.tsx") },
  { card: trampoline, load: () => import("./trampoline/client.tsx") },
  { card: baseball, load: () => import("./baseball/client.tsx"), pages: baseballPages },
];

export function findListing(id: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.card.id === id);
}
