import { knob, type Preset, type TuningOf } from "fieldhouse/rules";

export const tuning = {
  goalsToWin: { ...knob(7, 1, 21, "goals", "The score that wins"), whole: true },
  sideSeconds: knob(7, 2, 20, "s", "How long the puck may stay on one side"),
  goalWidth: knob(0.38, 0.2, 0.7, "m", "The width of each goal"),

  puckRadius: knob(0.042, 0.025, 0.07, "m", "The size of the puck"),
  puckDrag: knob(0.5, 0.05, 1.5, "/s", "How quickly the puck slows"),
  puckTopSpeed: knob(3.6, 2, 12, "m/s", "The fastest that a shot can send the puck"),
  railBounce: knob(0.85, 0.4, 1, "", "How much speed the puck keeps off a rail or a post"),

  malletRadius: knob(0.06, 0.04, 0.09, "m", "The size of the mallets"),
  malletBounce: knob(0.25, 0.1, 1, "", "How much of its own speed the puck keeps off a mallet"),
  malletGrip: knob(0.7, 0, 1, "", "How much of the puck's sideways slide a shot takes away"),
  cutAngle: knob(40, 0, 80, "°", "How far a shot at your own goal is turned to send it wide"),
  shotSpeed: knob(2, 1, 5, "m/s", "How fast the mallet moves in a shot"),
  hurriedSpeed: knob(
    0.3,
    0.2,
    1,
    "",
    "The share of that speed which is left just after letting go",
  ),
  recoverySeconds: knob(0.6, 0.05, 1, "s", "How slowly a mallet gets its speed back"),
  pokeStrength: knob(1, 0.3, 3, "m/s", "The speed that the shortest shot gives the puck"),
  fullStrength: knob(3.6, 3, 10, "m/s", "The speed that a full run gives the puck"),
  fullRun: knob(0.8, 0.2, 1.2, "m", "How far the mallet must come for full strength"),

  swingSeconds: knob(2, 0.8, 5, "s", "The time of one swing, there and back"),
  swingAngle: knob(42, 10, 70, "°", "How far the mallet swings to each side of the puck"),
  swingReach: knob(0.26, 0.05, 0.5, "m", "The furthest that a swing goes to each side"),
  arcShare: knob(0.85, 0.4, 1, "", "The swing's radius, as a share of the way from puck to home"),
  idleSpeed: knob(1.3, 0.5, 3, "m/s", "The top speed of a mallet between shots"),
  idleEagerness: knob(12, 3, 30, "/s", "How closely a mallet follows its swing"),
  clearance: knob(0.06, 0.02, 0.12, "m", "The gap that a waiting mallet leaves to the puck"),
  defenceDepth: knob(0.3, 0.2, 0.5, "m", "How near the goal line a puck is defended from in front"),
};

export type Tuning = TuningOf<typeof tuning>;

export const presets: readonly Preset<Tuning>[] = [
  {
    name: "Warm-up",
    values: { puckTopSpeed: 2.2, pokeStrength: 0.8, fullStrength: 3, swingSeconds: 3 },
  },
  {
    name: "Lightning",
    values: { puckTopSpeed: 7, fullStrength: 6, shotSpeed: 3.2, idleSpeed: 2, swingSeconds: 1.4 },
  },
  { name: "Pinball", values: { puckDrag: 0.1, railBounce: 1, malletBounce: 0.9, malletGrip: 0.2 } },
  { name: "Barn doors", values: { goalWidth: 0.7, puckRadius: 0.065, goalsToWin: 11 } },
];
