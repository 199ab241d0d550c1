import { type Card, exactly } from "fieldhouse/rules";
import { COVER, STAGE_ART } from "./rules/art.ts";
import { controls } from "./rules/controls.ts";
import { type Input, inputLayout } from "./rules/input.ts";

export const STAGE_CHOICES = [
  {
    id: "beach",
    label: "Breezy Beach",
    blurb: "The wind changes every point",
    art: STAGE_ART.beach,
  },
  { id: "ice", label: "Frozen Pond", blurb: "Easy to start, hard to stop", art: STAGE_ART.ice },
  { id: "moon", label: "Moon Base", blurb: "Huge jumps and a tall net", art: STAGE_ART.moon },
  {
    id: "ship",
    label: "Rolling Deck",
    blurb: "Loose barrels and a swinging buoy",
    art: STAGE_ART.ship,
  },
] as const;

export const card: Card<Input> = {
  id: "volleyball",
  title: "Stick Volleyball",
  tagline: "One rule: keep the ball off your floor",
  art: COVER,
  options: { stage: { label: "Stage", choices: STAGE_CHOICES, voted: true } },
  versus: {},
  cup: { tuning: { pointsToWin: 5 } },
  seating: () => ({ sides: exactly(2), perSide: { min: 1, max: 4 } }),
  boards: [],
  input: inputLayout,
  timedAction: "swing",
  controls,
};
