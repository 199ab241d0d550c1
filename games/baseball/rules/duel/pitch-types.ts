export const PITCH_TYPES = ["fourSeam", "sinker", "cutter", "slider", "changeUp", "curve"] as const;
export type PitchType = typeof PITCH_TYPES[number];

export interface PitchStyle {
  label: string;
  /** From an average pitcher, out of the hand. */
  mph: number;
  /** How far spin moves it by the plate, in metres: toward the pitcher's arm side, and up. */
  run: number;
  rise: number;
  /** How hard it is to square up: 1 is ordinary. */
  bite: number;
}

export const PITCH_STYLES: Readonly<Record<PitchType, PitchStyle>> = {
  fourSeam: { label: "Four-seam", mph: 92, run: 0.18, rise: 0.41, bite: 0.97 },
  sinker: { label: "Sinker", mph: 91, run: 0.38, rise: 0.19, bite: 0.94 },
  cutter: { label: "Cutter", mph: 89, run: -0.07, rise: 0.21, bite: 1 },
  slider: { label: "Slider", mph: 84, run: -0.24, rise: 0.04, bite: 1.08 },
  changeUp: { label: "Change-up", mph: 84, run: 0.35, rise: 0.13, bite: 1.03 },
  curve: { label: "Curve", mph: 78, run: -0.22, rise: -0.26, bite: 1.03 },
};
