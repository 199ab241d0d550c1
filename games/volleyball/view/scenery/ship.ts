import { model, PALETTE, part, slab } from "fieldhouse/view";
import { type BufferGeometry, CylinderGeometry } from "three";
import { swellAt } from "../../rules/props.ts";
import {
  cloud,
  cutOut,
  HORIZON,
  type Look,
  patch,
  place,
  ridge,
  scatter,
  SPAN,
  spot,
  times,
} from "./look.ts";

const TIMBER = "#7a4a2b";
/** How far the horizon tips at the fullest roll, in radians. */
const ROLL = 0.06;

function mast(): BufferGeometry[] {
  const sail = new CylinderGeometry(3, 3, 3.4, 8, 1, true, -0.7, 1.4).translate(0, 6.3, -2.1);
  return [
    part(new CylinderGeometry(0.16, 0.26, 36, 10).translate(0, 18, 0), TIMBER),
    part(sail, PALETTE.cream),
    ...[4.5, 8].map((y) => slab(4.3, 0.15, 0.15, TIMBER).translate(0, y, 0.4)),
  ];
}

export function ship(halfWidth: number): Look {
  const sea = cutOut(0, [
    spot(-4.5, 3.1, 2.3, "#ffc27d"),
    spot(-4.5, 3.1, 1.6, "#fff0b8"),
    ...times(
      11,
      (i) => cloud(6 * i - 30, 4.6 + 4 * scatter(i), 0.6 + 0.5 * scatter(i, 1), "#f7b0a0"),
    ),
    spot(5.5, 1.2, 1.9, "#8a5a8c"),
    patch("#8a5a8c", 5.25, 3, 5.75, 3, 5.65, 4.1, 5.35, 4.1),
    spot(5.5, 4.15, 0.17, "#fff0b8"),
    ridge("#3f5f9e", () => 2.5),
    ridge("#2f4f8c", (x) => 2 - 0.25 * Math.abs(Math.sin(1.3 * x))),
    ridge("#24427a", (x) => 1.2 - 0.35 * Math.abs(Math.sin(0.9 * x + 1))),
  ]);
  const rail = HORIZON + 0.4;
  const deck = model([
    ...times(34, (i) => slab(2 * SPAN, 0.004, 0.04, "#96602f").translate(0, 0, rail + 0.8 * i)),
    ...times(
      240,
      (i) =>
        slab(0.04, 0.004, 0.8, "#96602f").translate(
          36 * scatter(i) - 18,
          0,
          rail + 0.8 * (i % 30) + 0.4,
        ),
    ),
    ...times(45, (i) => slab(0.14, 1, 0.14, TIMBER).translate(i - 22, 0, rail)),
    slab(2 * SPAN, 0.16, 0.3, "#96602f").translate(0, 1, rail),
    slab(2 * SPAN, 0.25, 0.25, TIMBER).translate(0, 0, rail),
    ...[-1, 1].flatMap((way) => place(way * (halfWidth + 2.2), -4.6, mast())),
  ]);
  return {
    sky: ["#4a3f8f", "#d9738c", "#ffb86b"],
    ground: "#c58a4c",
    dust: ["#f0cd8a", PALETTE.cream],
    line: PALETTE.cream,
    objects: [sea, deck],
    update({ tick, lively }) {
      // The camera stands on the deck, so it is the sea that tips.
      sea.rotation.z = lively ? ROLL * swellAt(tick) : 0;
    },
  };
}
