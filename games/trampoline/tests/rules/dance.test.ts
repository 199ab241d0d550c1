import { describe, expect, test } from "vitest";
import { arrowAt, POSE_TICKS } from "../../rules/dance.ts";
import { directionOf, DIRECTIONS, sectorOf } from "../../rules/directions.ts";
import { trampoline } from "../../rules/game.ts";
import { LANDING_HEIGHT } from "../../rules/lane.ts";
import { multiplierOf, POINTS } from "../../rules/score.ts";
import { rehearse, STEADY } from "./rehearsal.ts";

const wrongWay = (show) => (arrowAt(show.act.dance, 0) + 1) % 8;
const modeOf = (show) => trampoline.cue(show.world.state, 0, show.setup).mode;

describe("a swipe's sector", () => {
  test("is right from −22.5° up to 22.5°", () => {
    const names = [-22.501, -22.5, 0, 22.499, 22.5].map((degrees) => DIRECTIONS[sectorOf(degrees)]);
    expect(names).toEqual(["down-right", "right", "right", "right", "up-right"]);
  });

  test.each(DIRECTIONS)("is %s for 22.5° either side of it, and no further", (name) => {
    const direction = DIRECTIONS.indexOf(name);
    const at = (off) => {
      const radians = (direction * 45 + off) * Math.PI / 180;
      return directionOf(Math.cos(radians), Math.sin(radians));
    };
    expect([-22.501, -22.499, 22.499, 22.501].map(at)).toEqual(
      [(direction + 7) % 8, direction, direction, (direction + 1) % 8],
    );
  });
});

describe("the dance", () => {
  test("starts on the tick that the performer passes the set height", () => {
    const show = rehearse();
    show.put({ y: 5, vy: 25 });
    show.until(() => {
      expect(modeOf(show) === "dance").toBe(show.performer.y >= show.tuning.danceHeight);
      return modeOf(show) === "dance";
    });
  });

  test("lasts over a second even when the height is barely cleared", () => {
    const show = rehearse();
    show.put({ y: show.tuning.danceHeight - 0.001, vy: 1 });
    show.step();
    expect(show.until(() => modeOf(show) !== "dance")).toBeGreaterThan(60);
  });

  test("scores a match with the first arrow, and moves the queue up", () => {
    const show = rehearse();
    show.startDance();
    const [first, ...rest] = [0, 1, 2, 3].map((place) => arrowAt(show.act.dance, place));
    show.swipe(first);
    expect(show.act.score).toBe(POINTS.arrow);
    expect([0, 1, 2].map((place) => arrowAt(show.act.dance, place))).toEqual(rest);
    expect(modeOf(show)).toBe("dance");
  });

  test("counts a held swipe once, and ignores a stutter", () => {
    const show = rehearse();
    show.startDance();
    show.run(30, { swipe: arrowAt(show.act.dance, 0) + 1 });
    show.step();
    show.step({ swipe: arrowAt(show.act.dance, 0) + 1 });
    show.step();
    show.step({ swipe: wrongWay(show) + 1 });
    expect(show.act.dance.matched).toBe(2);
    expect(modeOf(show)).toBe("dance");
  });

  test("ends on a wrong swipe, which scores nothing, and there is no long wait to come down", () => {
    const show = rehearse();
    show.startDance();
    show.until(() => show.performer.vy < 0);
    show.swipe(wrongWay(show));
    expect(modeOf(show)).toBe("bounce");
    show.swipe(arrowAt(show.act.dance, 0));
    expect(show.act.score).toBe(0);
    expect(show.until(() => show.performer.y < show.tuning.danceHeight)).toBeLessThan(75);
  });

  test.each([
    ["falling", 1, 1.25, () => {}],
    ["a wrong swipe", 1, 1.25, (show) => show.swipe(wrongWay(show))],
    ["falling", trampoline.tuning.endPace.value, 0.85, () => {}],
  ])("ended by %s at pace %d leaves %d s for the catch", (_, pace, seconds, end) => {
    const show = rehearse();
    show.performer.pace = pace;
    show.startDance();
    show.run(40);
    end(show);
    show.until(() => show.performer.y < show.tuning.danceHeight);
    expect(modeOf(show)).toBe("bounce");
    const ticks = show.until(() => show.performer.y < LANDING_HEIGHT + 0.01);
    expect(ticks / 60).toBeGreaterThan(seconds);
  });

  test("takes no swipe below the height, and no charge above it", () => {
    const show = rehearse();
    show.act.streak = 5;
    show.swipe(wrongWay(show));
    show.swipe(arrowAt(show.act.dance, 0));
    expect(show.act).toMatchObject({ score: 0, streak: 5 });
    show.startDance();
    show.run(30, { hold: true, pull: 1 });
    expect(show.bed.charge).toBe(0);
  });
});

describe("the arrows", () => {
  function namesAt(score) {
    const show = rehearse();
    const seen = Array.from({ length: 120 }, () => {
      show.act.score = score;
      return DIRECTIONS[show.dance(1)[0]];
    });
    return [...new Set(seen)].sort();
  }

  test("begin as up and down, and grow with the score to all eight", () => {
    expect(namesAt(0)).toEqual(["down", "up"]);
    expect(namesAt(500)).toEqual(["down", "left", "right", "up"]);
    expect(namesAt(2000)).toHaveLength(6);
    expect(namesAt(4000)).toHaveLength(8);
  });

  test("are public for over 300 ms before they are first, however fast the swipes come", () => {
    const show = rehearse();
    const { dance } = show.act;
    const dealtAt = [];
    for (let i = 0; i < 40; i++) {
      show.put({ phase: "dancing", y: 30 });
      show.step({ swipe: arrowAt(dance, 0) + 1 });
      while (dealtAt.length < dance.dealt) dealtAt.push(i === 0 ? -Infinity : show.world.tick);
      expect(show.world.tick - dealtAt[dance.matched]).toBeGreaterThan(18);
      show.run(POSE_TICKS - 1);
    }
    expect(dance.matched).toBe(40);
  });
});

describe("the multiplier", () => {
  const multiplier = (show) => multiplierOf(show.act, show.tuning);

  test("grows with unbroken bouncing, up to its top, and multiplies what is scored", () => {
    const show = rehearse({ tuning: { ...STEADY, topMultiplier: 3 } });
    const seen = Array.from({ length: 10 }, () => (show.land(), multiplier(show)));
    expect(seen).toEqual([1, 1, 2, 2, 2, 3, 3, 3, 3, 3]);
    const before = show.act.score;
    show.dance(1);
    expect(show.act.score - before).toBe(3 * POINTS.arrow);
  });

  test("grows by one with a full launch", () => {
    const show = rehearse();
    show.hover(60, { hold: true, pull: 1 });
    show.land();
    expect(multiplier(show)).toBe(2);
  });

  test("survives a wasted charge, a wall and a dance sat out; only a wrong swipe resets it", () => {
    const show = rehearse();
    show.act.streak = 9;
    show.hover(20, { hold: true, pull: 1 });
    show.hover(30);
    show.startDance();
    show.performer.vx = 8;
    show.until(() => modeOf(show) === "bounce");
    expect(show.act.counts.walls).toBeGreaterThan(0);
    expect(multiplier(show)).toBe(4);
    show.startDance();
    show.swipe(wrongWay(show));
    expect(multiplier(show)).toBe(1);
  });
});
