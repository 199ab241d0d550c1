import { knob, type Preset, type TuningOf } from "fieldhouse/rules";

export const tuning = {
  strokePower: knob(160, 40, 600, "N·s", "The push of one full stroke, fresh and in time"),
  resolution: knob(0.06, 0.01, 0.8, "", "How far the stick must move before its sweep counts"),
  restRadius: knob(0.3, 0.05, 0.6, "", "A stick this near its centre is at rest"),
  strokeCost: knob(0.2, 0, 1, "", "The share of stamina that a full, fresh stroke uses"),
  recovery: knob(0.33, 0.05, 3, "/s", "How fast an exhausted rower recovers at rest"),
  breath: knob(0.7, 0, 2, "s", "How long after a stroke begins recovery can start"),
  tiredBelow: knob(0.5, 0.05, 1, "", "The stamina below which a rower weakens"),
  tiredStrength: knob(0.06, 0, 1, "", "The strength left to a rower with no stamina"),
  timingWindow: knob(0.45, 0.15, 0.8, "s", "Strokes this far apart are wholly out of time"),
  outOfTimePower: knob(0.55, 0, 1, "", "The power left to a crew that is out of time"),
  swingResponse: knob(0.3, 0.05, 1, "", "How much each stroke's timing changes that power"),
  boatMass: knob(160, 60, 600, "kg", "The mass of a boat with its crew"),
  leverage: knob(1.1, 0.2, 3, "m", "How far from the keel a paddle pushes"),
  drag: knob(0.041, 0.005, 0.3, "/m", "Water's drag along the boat, by speed squared"),
  sideDrag: knob(1.6, 0.02, 6, "/m", "Water's drag across the boat, by speed squared"),
  turnDrag: knob(1.7, 0.3, 8, "/s", "How fast a turn dies away"),
  current: knob(1, 0, 4, "×", "The strength of the river's currents"),
  bounce: knob(0.3, 0, 1, "", "How much a boat rebounds from what it hits"),
  logMass: knob(110, 10, 1000, "kg", "The mass of a drifting log"),
  gatePenalty: knob(4, 0, 30, "s", "The time added for missing a gate"),
  towAfter: knob(7, 3, 30, "s", "How long a crew rows in vain before it is towed clear"),
};
export type Tuning = TuningOf<typeof tuning>;

export const presets: Preset<Tuning>[] = [
  { name: "Speedboats", values: { strokePower: 340, drag: 0.025, leverage: 0.7 } },
  { name: "Bumper tubs", values: { bounce: 1, sideDrag: 0.15, logMass: 20, gatePenalty: 0 } },
  { name: "Spring flood", values: { current: 3.5 } },
  { name: "Sunday outing", values: { strokeCost: 0.08, outOfTimePower: 0.9, gatePenalty: 1 } },
];
