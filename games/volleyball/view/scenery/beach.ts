import { model, PALETTE, part, slab } from "fieldhouse/view";
import { type BufferGeometry, ConeGeometry, CylinderGeometry, MathUtils, type Mesh } from "three";
import {
  cloud,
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

function palm(x: number, size: number): Mesh {
  const bend = (ring: number) => -Math.sign(x) * 0.016 * ring * ring;
  const trunk = times(8, (ring) => {
    const piece = new CylinderGeometry(0.25 - ring * 0.012, 0.18 - ring * 0.008, 0.62, 8);
    return part(
      piece.translate(bend(ring), 0.3 + ring * 0.58, 0),
      ring % 2 ? "#b9814b" : "#a8683a",
    );
  });
  const fronds = times(
    7,
    (i) =>
      lump(1, i % 2 ? PALETTE.turf : "#4cc472").scale(1.05, 0.24, 0.1).translate(0.95, 0, 0)
        .rotateZ(-0.55 + i * 0.707).translate(bend(7), 4.75, 0.04 * i),
  );
  const nuts = [-0.2, 0.2].map((dx) => lump(0.2, "#7a4a2b").translate(bend(7) + dx, 4.5, 0.35));
  const tree = model(place(0, 0, [...trunk, ...fronds, ...nuts], size));
  tree.position.set(x, -0.1, -4.2);
  return tree;
}

function parasol(): BufferGeometry[] {
  const panels = times(10, (i) => {
    const panel = new ConeGeometry(1.2, 0.55, 2, 1, true, i * Math.PI / 5, Math.PI / 5);
    return part(panel.translate(0, 1.75, 0), i % 2 ? "#ffffff" : "#ff8fc7");
  });
  return [slab(0.06, 1.8, 0.06, PALETTE.cream), ...panels].map((piece) => piece.rotateZ(0.2));
}

function starfish(colour: string): BufferGeometry[] {
  return times(
    5,
    (arm) =>
      lump(0.1, colour).scale(1.8, 0.6, 0.7).translate(0.15, 0.03, 0).rotateY(arm * 0.4 * Math.PI),
  );
}

export function beach(halfWidth: number): Look {
  const clouds = cutOut(
    1,
    times(13, (i) => cloud(i * 7 - 44, 5.2 + 3 * scatter(i), 0.6 + 0.6 * scatter(i, 1), "#e9f8ff")),
  );
  const sea = cutOut(2, [
    spot(-6, -0.6, 3.3, "#58b5a4"),
    spot(-3.6, 0.3, 2, "#6cc4ae"),
    patch(PALETTE.cream, 4, 2.2, 4.7, 2.2, 4.1, 3.2),
    patch("#ff8fc7", 3.5, 2.2, 3.92, 2.2, 3.95, 2.9),
    patch(PALETTE.slate, 3.4, 2.13, 4.8, 2.13, 4.5, 1.8, 3.6, 1.8),
    ridge("#1f9fc4", () => 1.9),
    ridge("#35b9d2", (x) => 1.15 + 0.07 * Math.sin(2 * x)),
  ]);
  const surf = cutOut(3, [
    ridge("#6fdcdc", (x) => 0.6 + 0.08 * Math.sin(1.5 * x + 1)),
    ridge("#ffffff", (x) => 0.1 + 0.13 * Math.abs(Math.sin(1.2 * x))),
  ]);
  const palms = [
    palm(-halfWidth - 1.4, 1.1),
    palm(halfWidth + 1.2, 1),
    palm(halfWidth + 3.6, 1.25),
  ];
  const shore = model([
    ...place(2.2 - halfWidth, -4.6, parasol()),
    ...strew(
      26,
      (i) => i % 4 === 1 ? starfish("#ff8f6b") : [lump(0.16, "#fff0d0").scale(1.3, 0.6, 1)],
    ),
  ]);
  let breeze = 0;
  return {
    sky: ["#2f9be0", "#62c3f2", "#d4f3f7"],
    ground: "#f0cd8a",
    dust: ["#fbe5b4", "#dcb36a"],
    line: "#ffffff",
    objects: [
      cutOut(0, [spot(7, 7.3, 1.35, "#a5dcf0"), spot(7, 7.3, 0.95, "#fff6c9")]),
      clouds,
      sea,
      surf,
      shore,
      ...palms,
    ],
    update(weather) {
      const { wind, elapsed, particles } = weather;
      const tick = weather.lively ? weather.tick : 0;
      breeze = MathUtils.damp(breeze, wind, 3, elapsed);
      if (weather.lively) {
        clouds.position.x = MathUtils.clamp(clouds.position.x + 0.3 * breeze * elapsed, -25, 25);
      }
      surf.position.set(0.5 * Math.sin(tick / 70), 0.07 * Math.sin(tick / 45), surf.position.z);
      palms.forEach((tree, i) =>
        tree.rotation.z = -breeze * (0.05 + 0.012 * Math.sin(tick / 12 + i))
      );
      if (!sometimes(4 * Math.abs(wind), weather)) return;
      particles.burst({
        at: { x: MathUtils.randFloatSpread(26) - 3 * wind, y: MathUtils.randFloat(0.5, 8), z: -2 },
        count: 1,
        colours: [Math.random() < 0.5 ? "#ffffff" : "#4cc472"],
        speed: 0.6,
        drift: { x: 3.5 * wind, y: 0, z: 0 },
        size: 0.09,
        seconds: 2,
      });
    },
  };
}
