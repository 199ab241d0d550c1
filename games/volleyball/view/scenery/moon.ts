import { model, PALETTE, part, slab } from "fieldhouse/view";
import {
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  RingGeometry,
  TorusGeometry,
} from "three";
import { cutOut, type Look, lump, place, ridge, scatter, spot, strew, times } from "./look.ts";

function rocket(): BufferGeometry[] {
  return [
    part(new CapsuleGeometry(0.7, 2.2, 4, 14).translate(0, 2.2, 0), PALETTE.cream),
    part(new ConeGeometry(0.66, 1.2, 14).translate(0, 4.2, 0), "#e0475b"),
    lump(0.36, PALETTE.slate).scale(1, 1, 0.4).translate(0, 2.8, 0.64),
    lump(0.26, "#9be7ff").scale(1, 1, 0.4).translate(0, 2.8, 0.73),
    ...times(
      3,
      (fin) =>
        part(
          new ConeGeometry(0.34, 1.7, 4).translate(0, 0.85, 0.8).rotateY(fin * 2.094),
          "#e0475b",
        ),
    ),
  ];
}

function habitat(): BufferGeometry[] {
  return [
    lump(1.6, "#d5dbef"),
    ...[-0.6, 0, 0.6].map((turn) =>
      lump(0.22, PALETTE.amber).translate(0, 0.65, 1.36).rotateY(turn)
    ),
    slab(0.05, 2.6, 0.05, "#d5dbef"),
    lump(0.12, "#e0475b").translate(0, 2.6, 0),
  ];
}

function crater(): BufferGeometry[] {
  return [
    part(new TorusGeometry(0.6, 0.11, 5, 14).rotateX(Math.PI / 2), "#a9a9c4"),
    lump(0.6, "#6c6b8d").scale(1, 0.03, 1),
  ];
}

function ringedPlanet(x: number, y: number): BufferGeometry[] {
  const half = (from: number) =>
    part(new RingGeometry(1.9, 2.5, 24, 1, from, Math.PI).scale(1, 0.24, 1), "#c7a27c");
  return [half(0), spot(0, 0, 1.4, "#a4577c"), spot(-0.14, 0.12, 1.21, "#d9788a"), half(Math.PI)]
    .map((shape) => shape.rotateZ(0.3).translate(x, y, 0));
}

export function moon(halfWidth: number): Look {
  const stars = cutOut(
    0,
    times(320, (i) => {
      const [x, y] = [
        70 * scatter(i, 1) + Math.sin(i * i) - 35,
        64 * scatter(i, 2) + Math.cos(i * i) - 28,
      ];
      return spot(x, y, i % 7 ? 0.04 : 0.075, i % 3 ? "#ffffff" : "#9be7ff");
    }),
  );
  const land = cutOut(1, [
    ...ringedPlanet(7, 7.6),
    spot(-8, 8.4, 0.45, "#4fe0bd"),
    ridge("#3b3a68", (x) => 1.7 + 0.8 * Math.sin(0.45 * x) + 0.25 * Math.sin(1.7 * x)),
    ridge("#5b5a85", (x) => 0.7 + 0.35 * Math.sin(0.7 * x + 2) + 0.1 * Math.sin(2.3 * x)),
  ]);
  const base = model([
    ...place(-halfWidth - 1.6, -4.3, rocket()),
    ...place(halfWidth + 0.8, -4.6, habitat()),
    ...strew(24, (i) => i % 2 ? crater() : [lump(0.22, "#74739a").scale(1.3, 0.8, 1)]),
  ]);
  return {
    sky: ["#070b22", "#141747", "#3d2a70"],
    ground: "#8d8cab",
    dust: ["#c9c8de", "#8d8cab"],
    line: "#c8fbff",
    objects: [stars, land, base],
    update({ tick, lively }) {
      if (lively) stars.rotation.z = tick / 9000;
    },
  };
}
