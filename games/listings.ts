/** The built-in games as a page has them. `fieldhouse build` makes the same of any other folder. */

import type { Card } from "fieldhouse/rules";
import type { GameClient, GamePage } from "fieldhouse/view";

const cards = import.meta.glob<Card>("./*/card.ts", { eager: true, import: "card" });
const pages = import.meta.glob<GamePage[]>("./*/view/pages.ts", { eager: true, import: "pages" });
const films = import.meta.glob<string>("./*/pictures/*.avif", { eager: true, import: "default" });
const views = import.meta.glob<{ client: GameClient }>("./*/view/client.tsx");

export const BUILT_IN_LISTINGS = Object.values(cards).map((card) => ({
  card,
  load: views[`./${card.id}/view/client.tsx`],
  pages: pages[`./${card.id}/view/pages.ts`],
  clip: films[`./${card.id}/pictures/clip.avif`],
  still: films[`./${card.id}/pictures/still.avif`],
}));
