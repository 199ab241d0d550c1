import type { CourseId } from "../card.ts";
import type { PlantKind } from "./plants.ts";

/** How a course looks. */
export interface Theme {
  sky: { zenith: string; haze: string; hills: string; sun: string };
  water: { deep: string; shallow: string };
  /** From the shore upward, and the colour of steep faces. */
  ground: { bands: readonly string[]; cliff: string };
  /** In metres: how high the land climbs, and how far from the water it does so. */
  relief: { height: number; from: number; to: number };
  rock: string;
  roof: string;
  /** How many of each grow for every 50 m of river. */
  plants: Partial<Record<PlantKind, number>>;
}

export const THEMES: Readonly<Record<CourseId, Theme>> = {
  willow: {
    sky: { zenith: "#3f9be8", haze: "#d5eef7", hills: "#7fb8b0", sun: "#fff6e0" },
    water: { deep: "#127fae", shallow: "#43c6c9" },
    ground: { bands: ["#ecd9a0", "#7cc757", "#62b552", "#8fcb58", "#4fa457"], cliff: "#6fae55" },
    relief: { height: 16, from: 14, to: 80 },
    rock: "#97a3ab",
    roof: "#d9573b",
    plants: { willow: 4, oak: 12, blossom: 3.5, reeds: 16, flowers: 14, boulder: 2 },
  },
  canyon: {
    sky: { zenith: "#6a6fc4", haze: "#ffc794", hills: "#cf8474", sun: "#ffe2b8" },
    water: { deep: "#0d7d8c", shallow: "#4cc9b0" },
    ground: {
      bands: ["#f2c98a", "#e8aa68", "#c9603a", "#e38a4e", "#b44d35", "#eba566", "#c9603a"],
      cliff: "#b9553a",
    },
    relief: { height: 27, from: 11, to: 27 },
    rock: "#b5654a",
    roof: "#2f8f8a",
    plants: { cactus: 10, boulder: 9, reeds: 8, hoodoo: 3 },
  },
  frost: {
    sky: { zenith: "#39589e", haze: "#e6d9ee", hills: "#9fb0dc", sun: "#fff0ea" },
    water: { deep: "#16508c", shallow: "#54b4dc" },
    ground: { bands: ["#c4e2f2", "#f4f9ff", "#e6f0fc", "#ffffff"], cliff: "#7c8cab" },
    relief: { height: 34, from: 12, to: 70 },
    rock: "#8595b0",
    roof: "#f4f9ff",
    plants: { pine: 30, boulder: 4, ice: 10 },
  },
};
