import { describe, expect, test } from "vitest";
import { beamAt, LIGHT_COLOURS } from "../../view/club-lights.ts";
import { placeLanes, scrollFor, VIEW } from "../../view/framing.ts";
import { DANCE_POSES } from "../../view/poses.ts";
import { DIRECTIONS } from "../../rules/directions.ts";
import { BED_HEIGHT } from "../../rules/lane.ts";
import { rehearse } from "../rules/rehearsal.ts";

const LIGHTS = [0, 1, 2, 3, 4];
const minuteOf = (read) => Array.from({ length: 3600 }, (_, tick) => read(tick));
const levelsOf = (light, calm) => minuteOf((tick) => beamAt(light, tick, calm).level);
const steepest = (levels) => Math.max(...levels.slice(1).map((to, i) => Math.abs(to - levels[i])));

function mostFlashesInASecond(levels) {
  const peaks = levels.flatMap((level, i) =>
    level > levels[i - 1] && level >= levels[i + 1] ? [i] : []
  );
  return Math.max(
    ...peaks.map((from) => peaks.filter((at) => at >= from && at < from + 60).length),
  );
}

describe("the club's lights", () => {
  test("are five colours, which rise and fade each in its own way", () => {
    expect(new Set(LIGHT_COLOURS).size).toBe(5);
    const levels = LIGHTS.map((light) => levelsOf(light, false));
    expect(new Set(levels.map(String)).size).toBe(5);
    for (const own of levels) expect(Math.max(...own) - Math.min(...own)).toBeGreaterThan(0.7);
  });

  test("never flash more than three times a second, alone or together", () => {
    const levels = LIGHTS.map((light) => levelsOf(light, false));
    const together = minuteOf((tick) => levels.reduce((sum, own) => sum + own[tick], 0));
    for (const each of [...levels, together]) {
      expect(mostFlashesInASecond(each)).toBeLessThanOrEqual(3);
    }
  });

  test.each(LIGHTS)("calm down under reduced motion: light %i drifts, and holds still", (light) => {
    expect(steepest(levelsOf(light, true))).toBeLessThan(steepest(levelsOf(light, false)) / 50);
    expect(new Set(minuteOf((tick) => beamAt(light, tick, true).lean)).size).toBe(1);
  });
});

test("each direction has its own pose, with a hand reaching that way", () => {
  expect(new Set(DIRECTIONS.map((name) => JSON.stringify(DANCE_POSES[name]))).size).toBe(8);
  DIRECTIONS.forEach((name, direction) => {
    const [across, up] = [Math.cos(direction * Math.PI / 4), Math.sin(direction * Math.PI / 4)];
    const reaches = DANCE_POSES[name].hands.map(([x, y]) => x * across + (y - 0.5) * up);
    expect(Math.max(...reaches), name).toBeGreaterThan(0.5);
  });
});

describe("the framing", () => {
  const [PHONE, TV] = [390 / 844, 16 / 9];
  const sidesOf = (placements) => placements.map(({ side }) => side);

  test("keeps the performer in view, and has the trampoline back in view as a dance ends", () => {
    for (let y = 0; y < 100; y++) {
      expect(y - scrollFor(y)).toBeLessThan(VIEW.bottom + VIEW.height - 3);
    }
    expect(BED_HEIGHT - scrollFor(rehearse().tuning.danceHeight)).toBeGreaterThan(VIEW.bottom + 1);
  });

  test.each([0.3, PHONE, 0.75, 1, TV, 3])(
    "fits every lane whole on a screen of aspect %d",
    (aspect) => {
      for (const sides of [1, 2, 3, 4]) {
        const placements = placeLanes(aspect, rehearse({ sides }).world.state, [], 0);
        expect(placements).toHaveLength(sides);
        for (const { x, y, height } of placements) {
          expect(2 * Math.abs(x) + height * VIEW.width / VIEW.height).toBeLessThan(aspect + 1e-9);
          expect(2 * Math.abs(y) + height).toBeLessThan(1 + 1e-9);
        }
      }
    },
  );

  test("gives an upright phone to its player's lane until they are out, and a TV to all", () => {
    const show = rehearse({ sides: 4 });
    const { state } = show.world;
    expect(sidesOf(placeLanes(TV, state, [2], 0))).toEqual([0, 1, 2, 3]);
    expect(sidesOf(placeLanes(PHONE, state, [2], 0))).toEqual([2]);
    show.put({ y: 0 }, 2);
    show.step();
    expect(sidesOf(placeLanes(PHONE, state, [2], 60))).toEqual([2]);
    expect(sidesOf(placeLanes(PHONE, state, [2], 180))).toEqual([0, 1, 2, 3]);
  });
});
