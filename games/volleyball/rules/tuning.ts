import { knob, type Preset, type TuningOf } from "fieldhouse/rules";

export const tuningTable = {
  runSpeed: knob(6.5, 3, 12, "m/s", "How fast players run"),
  grip: knob(55, 15, 120, "m/s²", "How quickly players start and stop"),
  jumpHeight: knob(1.7, 0.6, 3, "m", "How high players jump"),
  playerGravity: knob(24, 10, 45, "m/s²", "How quickly players come down"),
  stickLength: knob(1, 0.7, 2.2, "m", "How far a stick reaches"),
  swingSpeed: knob(26, 14, 36, "rad/s", "How fast a stick swings"),
  patience: knob(0.18, 0, 0.4, "s", "How long an early swing waits for the ball"),
  recovery: knob(0.3, 0.05, 1, "s", "How long a miss leaves a player unable to swing"),
  ballRadius: knob(0.32, 0.2, 0.6, "m", "How big the ball is"),
  ballGravity: knob(11, 4, 18, "m/s²", "How quickly the ball falls"),
  lobHeight: knob(5.2, 3.5, 7, "m", "How high a lob goes"),
  smashSpeed: knob(20, 8, 26, "m/s", "How fast a perfect smash flies"),
  headBounce: knob(7, 4, 11, "m/s", "How hard the ball comes off a head"),
  netHeight: knob(2.3, 1.2, 3.2, "m", "How tall the net is"),
  wind: knob(2.4, 0, 5, "m/s²", "The strongest wind on the beach"),
  quickening: knob(0.06, 0, 0.1, "", "How much faster each crossing makes a long rally"),
  touches: { ...knob(5, 1, 12, "", "Touches in a row before the ball is too hot"), whole: true },
  pointsToWin: { ...knob(7, 1, 21, "", "Points needed to win"), whole: true },
};

export type Tuning = TuningOf<typeof tuningTable>;

export const presets: readonly Preset<Tuning>[] = [
  { name: "Balloon", values: { ballRadius: 0.55, ballGravity: 5, smashSpeed: 10, patience: 0.3 } },
  { name: "Hot potato", values: { touches: 1, quickening: 0.1 } },
  { name: "Pole vault", values: { stickLength: 2, jumpHeight: 2.6, netHeight: 3.2 } },
  { name: "Pro tour", values: { patience: 0, touches: 3, smashSpeed: 24, runSpeed: 8.5 } },
];
