import { model, PALETTE, part, slab } from "fieldhouse/view";
import { type BufferGeometry, ConeGeometry, MathUtils } from "three";
import {
  cutOut,
  type Look,
  lump,
  patch,
  place,
  ridge,
  scatter,
  sometimes,
  spot,
  strew,
  times,
} from "./look.ts";

const SNOW = "#f4f8ff";

function mountain(x: number, height: number, colour: string): BufferGeometry[] {
  const cap = 0.27 * height;
  const line = height - cap;
  return [
    patch(colour, x - 1.1 * height, 0, x + 1.1 * height, 0, x, height),
    patch(
      "#e6dcf7",
      x,
      height,
      x - 1.1 * cap,
      line,
      x - 0.45 * cap,
      line + 0.2,
      x,
      line - 0.25,
      x + 0.5 * cap,
      line + 0.2,
      x + 1.1 * cap,
      line,
    ),
  ];
}

function pine(): BufferGeometry[] {
  return times(3, (tier) => {
    const radius = 0.95 - 0.22 * tier;
    const y = 0.85 + 0.7 * tier;
    return [
      part(new ConeGeometry(radius, 1.3, 8).translate(0, y, 0), "#2c7f78"),
      part(new ConeGeometry(0.66 * radius, 0.8, 8).translate(0, y + 0.28, 0), SNOW),
    ];
  });
}

function snowman(): BufferGeometry[] {
  return [
    lump(0.55, SNOW).translate(0, 0.45, 0),
    lump(0.38, SNOW).translate(0, 1.2, 0),
    lump(0.36, "#e0475b").scale(1, 0.3, 1).translate(0, 0.93, 0),
    part(
      new ConeGeometry(0.07, 0.45, 6).rotateZ(Math.PI / 2).translate(-0.25, 1.2, 0.38),
      "#ff8a2b",
    ),
    ...[-0.15, 0.1].map((x) => lump(0.045, PALETTE.night).translate(x, 1.33, 0.34)),
    slab(0.42, 0.36, 0.42, PALETTE.ink).translate(0, 1.5, 0),
  ];
}

export function ice(halfWidth: number): Look {
  const range = cutOut(0, [
    ...times(70, (i) => spot(50 * scatter(i, 1) - 25, 7 + 24 * scatter(i, 2), 0.04, "#dfe3ff")),
    spot(-5.5, 7.4, 0.7, PALETTE.cream),
    ...times(11, (i) => mountain(6.5 * i - 31, 3.6 + 2.2 * scatter(i), "#9184cb")),
    ...times(9, (i) => mountain(8 * i - 35, 2.4 + 1.4 * scatter(i, 1), "#7a78bd")),
    ridge("#c3cdf2", (x) => 0.9 + 0.35 * Math.sin(0.5 * x)),
  ]);
  const wood = model([
    ...times(
      30,
      (i) => lump(1, SNOW).scale(1.5, 0.3 + 0.3 * scatter(i), 0.7).translate(1.7 * i - 25, 0, -5.3),
    ),
    ...times(10, (i) => {
      const x = (i % 2 ? 1 : -1) * (halfWidth - 0.8 + 0.95 * i);
      return place(x, -4.4 - 0.7 * scatter(i, 1), pine(), 0.9 + 0.6 * scatter(i));
    }),
    ...place(halfWidth - 2.4, -4.3, snowman()),
    ...strew(34, (i) => [slab(1.6, 0.01, 0.05, "#e2f6ff").rotateY(scatter(i) - 0.5)]),
  ]);
  return {
    sky: ["#252a6b", "#6f62b8", "#ffb9a8"],
    ground: "#a5dcf2",
    dust: ["#ffffff", "#d5f1ff"],
    line: "#ffffff",
    objects: [range, wood],
    update(weather) {
      if (!sometimes(14, weather)) return;
      weather.particles.burst({
        at: { x: MathUtils.randFloatSpread(28), y: MathUtils.randFloat(4, 13), z: -2.5 },
        count: 1,
        colours: ["#ffffff"],
        speed: 0.4,
        drift: { x: 0.2, y: -1.4, z: 0 },
        size: 0.07,
        seconds: 5,
      });
    },
  };
}
