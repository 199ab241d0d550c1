import { knob, type Preset, type TuningOf } from "fieldhouse/rules";

/** Speeds are those at the start of a run: the pace multiplies them. */
export const tuning = {
  gravity: knob(15, 6, 30, "m/s²", "How hard the performer is pulled down"),
  topSpeed: knob(32, 15, 45, "m/s", "The performer's top speed"),
  fallSpeed: knob(8.5, 4, 14, "m/s", "The fastest that the performer falls to the trampoline"),
  bounceSpeed: knob(13, 8, 18, "m/s", "The speed of a standard bounce"),
  launchSpeed: knob(31, 20, 45, "m/s", "The speed of a fully charged launch"),
  steepestAngle: knob(60, 10, 70, "°", "How far sideways the trampoline's ends throw"),
  wallLoss: knob(0.1, 0, 0.9, "", "The share of sideways speed that a wall takes"),
  chargeSeconds: knob(0.6, 0.1, 3, "s", "How long a full pull takes to charge"),
  windowSeconds: knob(0.3, 0.05, 1, "s", "How long a charge lasts after letting go"),
  followSpeed: knob(45, 10, 90, "m/s", "How fast the trampoline can follow a finger"),
  steerSpeed: knob(11, 4, 25, "m/s", "How fast keys and sticks move the trampoline"),
  steerSeconds: knob(0.14, 0.02, 0.5, "s", "How long keys take to bring it to that speed"),
  startWidth: knob(3.2, 1, 5, "m", "The trampoline's width at the start"),
  endWidth: knob(1, 0.6, 5, "m", "The width that it shrinks to"),
  endPace: knob(1.45, 1, 2, "×", "The pace that the show builds to"),
  buildSeconds: knob(210, 30, 480, "s", "How long the shrinking and the build-up take"),
  danceHeight: knob(13, 12, 14, "m", "The height above which the performer dances"),
  danceLift: knob(9, 0, 20, "m/s", "The least speed at which a dance begins"),
  waveSeconds: knob(12, 4, 30, "s", "How long stars and cannonballs stay in place"),
  knockSpeed: knob(6, 0, 12, "m/s", "The most sideways speed that a cannonball leaves"),
  patience: { ...knob(12, 3, 400, "", "Bounces without a dance that still score"), whole: true },
  topMultiplier: { ...knob(10, 1, 20, "×", "The highest multiplier"), whole: true },
};

export type Tuning = TuningOf<typeof tuning>;

export const presets: readonly Preset<Tuning>[] = [
  { name: "Moon", values: { gravity: 7, fallSpeed: 5.5, bounceSpeed: 9.5, launchSpeed: 24 } },
  { name: "Beginner", values: { startWidth: 4.4, endWidth: 2, endPace: 1.1, windowSeconds: 0.55 } },
  { name: "All-nighter", values: { launchSpeed: 45, topSpeed: 45, topMultiplier: 20 } },
  { name: "Sudden death", values: { startWidth: 2, buildSeconds: 45, endPace: 1.7 } },
];
