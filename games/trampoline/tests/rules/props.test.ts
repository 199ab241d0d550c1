import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forecast } from "../../rules/forecast.ts";
import { LANDING_HEIGHT, REACH } from "../../rules/lane.ts";
import { hasProp, PROPS, SPRING_TICKS, WARNING_TICKS, waveTicks } from "../../rules/props.ts";
import { POINTS } from "../../rules/score.ts";
import { rehearse, STEADY } from "./rehearsal.ts";

const slotOf = (kind) => PROPS.findIndex((prop) => prop.kind === kind);
const kindsIn = (act) => PROPS.filter((_, slot) => hasProp(act, slot)).map(({ kind }) => kind);

/** A show with one prop that can be touched, and where that is. */
function withOne(kind) {
  const show = rehearse();
  show.hover(WARNING_TICKS);
  show.act.props = 1 << slotOf(kind);
  return { show, place: show.world.state.props[slotOf(kind)] };
}

describe("a wave", () => {
  test("brings nothing at first, then prizes, then cannonballs too, as the score rises", () => {
    const kindsAt = (score) => {
      const show = rehearse();
      show.act.score = score;
      show.hover(waveTicks(show.tuning) + 1);
      return kindsIn(show.act);
    };
    expect(kindsAt(0)).toEqual([]);
    expect(kindsAt(300)).toEqual(["star", "star"]);
    expect(kindsAt(800)).toEqual(["cannonball", "star", "star"]);
    expect(kindsAt(9000)).toHaveLength(PROPS.length);
  });

  test("is sent to clients well over 300 ms before it can be touched", () => {
    const show = rehearse();
    show.act.score = 100;
    show.hover(waveTicks(show.tuning));
    expect(show.step()).toBe(true);
    const ticks = show.until(() => {
      show.put(show.world.state.props[slotOf("star")]);
      return show.act.counts.pickups > 0;
    });
    expect(ticks / 60).toBeGreaterThan(0.8);
  });
});

describe("a prize", () => {
  test("that is a star scores once, times the multiplier", () => {
    const { show, place } = withOne("star");
    show.act.streak = 3;
    show.put(place);
    show.run(10);
    expect(show.act.score).toBe(2 * POINTS.star);
  });

  test("that is a spring widens the trampoline for a while", () => {
    const { show, place } = withOne("spring");
    show.put(place);
    show.step();
    show.hover(60);
    expect(show.bed.width).toBeCloseTo(1.5 * show.tuning.startWidth);
    show.hover(SPRING_TICKS);
    expect(show.bed.width).toBeCloseTo(show.tuning.startWidth);
  });

  test("off to one side rewards an aimed bounce, and not a straight one", () => {
    const pickupsFrom = (x) => {
      const { show, place } = withOne("star");
      Object.assign(place, { x: 2.7, y: 7 });
      show.land(x);
      show.run(90);
      return show.act.counts.pickups;
    };
    expect([0, 0.7].map(pickupsFrom)).toEqual([0, 1]);
  });
});

describe("a cannonball", () => {
  test("takes speed off a launch, turns it aside, and leaves the multiplier alone", () => {
    const { show, place } = withOne("cannonball");
    show.act.streak = 6;
    show.put({ x: place.x + 0.4, y: place.y - 2, vy: 28 });
    show.until(() => show.act.counts.knocks > 0);
    expect(show.performer.vy).toBeLessThan(20);
    expect(show.performer.vx).toBeGreaterThan(1);
    expect(show.act).toMatchObject({ streak: 6, props: 0 });
  });

  test("never makes a run impossible to save, with keys, from the far wall, at the top pace", () => {
    const real = (min, max) => fc.double({ min, max, noNaN: true });
    let knocked = 0;
    fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(2),
        real(0, 2 * Math.PI),
        real(3, 45),
        (seed, slot, from, speed) => {
          const show = rehearse({ seed, tuning: { ...STEADY, startWidth: 1, endWidth: 1 } });
          const { act, performer, bed } = show;
          show.hover(WARNING_TICKS);
          act.props = 0b111;
          const { x, y } = show.world.state.props[slot];
          const [across, up] = [Math.cos(from), Math.sin(from)];
          const startX = Math.max(-REACH, Math.min(REACH, x + 1.2 * across));
          show.put({
            x: startX,
            y: y + 1.2 * up,
            vx: -speed * across,
            vy: -speed * up,
            pace: 1.45,
          });
          show.run(4);
          if (act.counts.knocks === 0) return;
          knocked++;

          const landing = () => forecast(performer, LANDING_HEIGHT, show.tuning).x;
          bed.x = bed.target = landing() > 0 ? -REACH : REACH;
          // The player steers for where the flight was going a quarter of a second ago.
          const seen = Array(15).fill(bed.x);
          while (act.counts.landings === 0 && performer.phase !== "fallen") {
            seen.push(landing());
            const gap = seen.shift() - bed.x;
            show.step({ steer: Math.abs(gap) > 0.3 ? Math.sign(gap) : 0 });
          }
          expect(act.counts.landings).toBe(1);
        },
      ),
      { seed: 6, numRuns: 300 },
    );
    expect(knocked).toBeGreaterThan(200);
  });
});
