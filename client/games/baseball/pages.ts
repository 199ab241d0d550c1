import type { GamePage } from "../registry.ts";

export const pages: GamePage[] = [
  {
    path: "plays",
    load: () => import("./inspector/inspector.tsx").then(({ Inspector }) => Inspector),
  },
];
