import type { GamePage } from "fieldhouse/view";

export const pages: GamePage[] = [
  {
    path: "clubhouse",
    label: "Teams and seasons",
    load: () => import("./clubhouse/clubhouse-page.tsx").then((page) => page.ClubhousePage),
  },
  { path: "new", load: () => import("./clubhouse/new-page.tsx").then((page) => page.NewPage) },
  {
    path: "season",
    load: () => import("./season/season-page.tsx").then((page) => page.SeasonPage),
  },
  { path: "team", load: () => import("./editor/editor-page.tsx").then((page) => page.EditorPage) },
  {
    path: "plays",
    load: () => import("./inspector/inspector.tsx").then(({ Inspector }) => Inspector),
  },
];
