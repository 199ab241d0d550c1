import { DISPLAY_FONT, type Pen } from "fieldhouse/view";
import type { Uniform } from "../../rules/teams/team.ts";

/** SVG paths, in a square from −10 to 10 with y down. */
export const EMBLEM_PATHS: Record<Exclude<Uniform["emblem"], "letter">, string> = {
  star: "M0-10 2.9-3.4 10-2.7 4.7 2.1 6.2 9.2 0 5.6-6.2 9.2-4.7 2.1-10-2.7-2.9-3.4z",
  bolt: "M4-10-7 2h5.5L-4 10 7-2.5H1.5z",
  diamond: "M-5-8H5l5 6L0 9-10-2z",
  moon: "M2-9.5A9.5 9.5 0 1 0 9 4 8 8 0 0 1 2-9.5z",
  wave: "M-10-5q5-6 10-1t10-1v5q-5 6-10 1t-10 1zm0 9q5-6 10-1t10-1v5q-5 6-10 1t-10 1z",
  flame: "M0-10C2-5 8-3 7.5 3.5 7 8 3 10 0 10s-7.5-2-7.5-7Q-7-1-5-4l2 4Q-3-6 0-10z",
  leaf: "M9-9C10 3 4 9-5 7l-3 3-1.5-1.5L2-3-7 4C-9-5-1-9 9-9z",
  crown: "M-8 8-10-6l6 5 4-8 4 8 6-5L8 8z",
  peak: "M-10 8-3-9 2 0l3-4 5 12z",
};

/** Fills an emblem in a square from −10 to 10 about the pen's origin, edged in its stroke. */
export function paintEmblem(
  pen: Pen,
  emblem: Uniform["emblem"],
  short: string,
): void {
  if (emblem === "letter") return paintLettering(pen, [...short][0] ?? "");
  const path = new Path2D(EMBLEM_PATHS[emblem]);
  Object.assign(pen, { lineWidth: 4, lineJoin: "round" });
  pen.stroke(path);
  pen.fill(path);
}

/** Like `paintEmblem`, for a letter or a number. */
export function paintLettering(pen: Pen, text: string): void {
  Object.assign(pen, { lineWidth: 4, lineJoin: "round", textAlign: "center" });
  pen.font = `26px ${DISPLAY_FONT}`;
  pen.strokeText(text, 0, 9);
  pen.fillText(text, 0, 9);
}
