/** The sixteen teams. */

import { createRandom } from "fieldhouse/rules";
import { type ClubId, CLUBS } from "./clubs.ts";
import { inventRoster } from "./roster.ts";
import type { Team, Uniform } from "./team.ts";

type Strengths = [contact: number, power: number, speed: number, fielding: number, arms: number];
type Kit = [
  shirt: string,
  trim: string,
  pattern: Uniform["pattern"],
  cap: Uniform["cap"],
  emblem: Uniform["emblem"],
];

const STRENGTHS: Record<ClubId, Strengths> = {
  otters: [4, 0, 2, 0, 1],
  comets: [-2, 0, 6, 0, 0],
  anvils: [-6, 16, -12, -4, 0],
  herons: [-4, -8, 2, 10, 10],
  lanterns: [8, 6, 0, 2, 6],
  foghorns: [-6, -2, -6, -4, -6],
  yetis: [-10, 12, -10, -8, -4],
  drones: [10, -12, 16, 4, -2],
  magnets: [0, -4, 0, 18, 2],
  geckos: [4, -8, 18, 6, -6],
  kettles: [6, 8, -4, -8, -10],
  moths: [-6, -6, 4, 0, 12],
  acorns: [-4, -10, 4, -2, -6],
  narwhals: [2, 4, -6, 4, 6],
  dynamos: [8, 10, 4, 4, 4],
  radishes: [-2, -6, -2, -10, -8],
};

const KITS: Record<ClubId, Kit> = {
  otters: ["#ff6b4a", "#fff4dc", "sleeves", "brim", "wave"],
  comets: ["#3cc4f0", "#15293e", "sash", "panel", "star"],
  anvils: ["#3a3f47", "#ff8a2a", "plain", "brim", "flame"],
  herons: ["#e8f1f5", "#2c6e91", "pinstripes", "plain", "letter"],
  lanterns: ["#b3202c", "#ffd23f", "sleeves", "stripes", "flame"],
  foghorns: ["#8796a5", "#b3202c", "hoops", "panel", "wave"],
  yetis: ["#f5fbff", "#4a7dff", "halves", "brim", "peak"],
  drones: ["#ffd23f", "#22201c", "hoops", "stripes", "crown"],
  magnets: ["#1f3a93", "#ff5252", "halves", "panel", "bolt"],
  geckos: ["#7fd957", "#14532d", "sash", "brim", "leaf"],
  kettles: ["#b8672f", "#fff4dc", "plain", "panel", "letter"],
  moths: ["#4b2e83", "#e3d5ff", "pinstripes", "brim", "moon"],
  acorns: ["#2f6b3c", "#d9a35f", "sleeves", "plain", "leaf"],
  narwhals: ["#0f8b8d", "#fff4dc", "hoops", "brim", "diamond"],
  dynamos: ["#15293e", "#4fe0bd", "sash", "stripes", "bolt"],
  radishes: ["#ff8fc7", "#1f7a45", "pinstripes", "panel", "diamond"],
};

const TROUSERS = ["#f4efe2", "#c9ced6"];
const ROSTER_SEED = 1;

export const TEAMS: readonly Team[] = CLUBS.map((club, index) => {
  const [contact, power, speed, fielding, pitching] = STRENGTHS[club.id];
  const [shirt, trim, pattern, cap, emblem] = KITS[club.id];
  const trousers = TROUSERS[index % TROUSERS.length];
  return {
    ...club,
    uniform: { shirt, trim, trousers, capColour: shirt, pattern, cap, emblem },
    ...inventRoster(createRandom(ROSTER_SEED, index), {
      contact,
      power,
      speed,
      fielding,
      pitching,
    }),
  };
});

export function findTeam(id: string): Team | undefined {
  return TEAMS.find((team) => team.id === id);
}
