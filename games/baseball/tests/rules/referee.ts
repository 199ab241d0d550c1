/** Watches a play tick by tick, knowing nothing of its timings, and lists what it saw go wrong. */

import { TICK } from "fieldhouse/rules";
import { BASE_PATH, BASES, distance, HOME } from "../../rules/field.ts";
import { perform } from "../../rules/inspection/rehearsal.ts";
import { resultOf } from "../../rules/plays/plan.ts";
import { isForced } from "../../rules/plays/situation.ts";
import { OUT } from "../../rules/scorebook/scoring.ts";
import { isInView } from "../../rules/inspection/lens.ts";

const ROUNDING = 1e-4;
/** A foot on the bag, and an arm's length, in metres. */
const ON_BAG = 1;
const TAG_REACH = 1.8;

function glance({ ball, fielders, runners }) {
  return {
    ball: { x: ball.x, y: ball.y, z: ball.z, catches: ball.catches, mode: ball.mode },
    fielders: fielders.map(({ x, y }) => ({ x, y })),
    runners: runners.map(({ along, status }) => ({ along, status })),
  };
}

export function refereePlay(plan): string[] {
  const { situation, hit } = plan.forecast;
  const faults = new Set<string>();
  const fastestBall = Math.max(hit.speed + 1, 1.4 * situation.physics.throwSpeed);
  const outs: { from: number; tick: number; noRun: boolean }[] = [];
  const scored = new Map<number, number>();
  const taggedUp = new Set<number>();
  let caughtOnFly = false;
  let before, last;

  function checkSpeeds({ ball, fielders, runners }) {
    const moved = Math.hypot(distance(ball, before.ball), ball.z - before.ball.z);
    if (moved > fastestBall * TICK) faults.add("the ball jumped");
    fielders.forEach((fielder, i) => {
      const limit = situation.fielders[i].speed * TICK + ROUNDING;
      if (distance(fielder, before.fielders[i]) > limit) faults.add("a fielder outran their speed");
    });
    runners.forEach(({ along }, i) => {
      const limit = situation.runners[i] * TICK + ROUNDING;
      if (Math.abs(along - before.runners[i].along) > limit) {
        faults.add("a runner outran their speed");
      }
    });
  }

  function checkOut({ ball, fielders, runners }, from, tick) {
    if (ball.mode !== "held") return faults.add("an out without the ball");
    if (from === 0 && caughtOnFly) return outs.push({ from, tick, noRun: true });
    const base = Math.round(runners[from].goal / BASE_PATH);
    const short = Math.abs(base * BASE_PATH - before.runners[from].along);
    if (short < ROUNDING) faults.add("out, though the runner got there first");
    if (distance(fielders[ball.holder], BASES[base]) > ON_BAG) faults.add("an out off the bag");
    const forced = !caughtOnFly && base === from + 1 && isForced(situation, from) &&
      !outs.some((out) => out.from < from);
    const leftEarly = caughtOnFly && base === from;
    if (!forced && !leftEarly && short > TAG_REACH) faults.add("a tag from out of reach");
    return outs.push({ from, tick, noRun: forced });
  }

  function checkRunners(actors, tick) {
    const { runners, ball, fielders } = actors;
    let behind = -Infinity;
    runners.forEach(({ status, along, goal }, from) => {
      if (status === "out" && before.runners[from].status !== "out") checkOut(actors, from, tick);
      if (status === "scored" && !scored.has(from)) scored.set(from, tick);
      if (caughtOnFly && Math.abs(along - from * BASE_PATH) < ROUNDING) taggedUp.add(from);
      if (status !== "holding" && status !== "running") return;
      if (along - behind < 2) faults.add("two runners together");
      behind = along;
      const arriving = before.runners[from].status === "running" && status === "holding";
      const base = Math.round(goal / BASE_PATH);
      const beaten = arriving && base > from && Math.abs(goal - base * BASE_PATH) < ROUNDING &&
        ball.mode === "held" && distance(fielders[ball.holder], BASES[base]) < ON_BAG;
      if (beaten && plan.play.credit !== "error") {
        faults.add("safe, though the ball got there first");
      }
    });
  }

  perform(plan, (actors, tick) => {
    const { ball, camera } = actors;
    if (before) {
      checkSpeeds(actors);
      if (ball.catches > before.ball.catches) {
        if (!isInView(camera, ball)) faults.add("a catch out of view");
        const held = plan.play.credit !== "error";
        if (ball.catches === 1 && held && ball.bounces + ball.wallHits === 0) caughtOnFly = true;
      }
      checkRunners(actors, tick);
    }
    before = glance(actors);
    last = actors;
  });

  const third = outs[2 - situation.outs];
  resultOf(plan)?.ends.forEach((end, from) => {
    const { status, along } = last.runners[from];
    if (status === "absent") return;
    if ((end === OUT) !== (status === "out")) faults.add("the call differs from the outs seen");
    if (end === OUT) return;
    if (last.ball.mode === "gone" && last.ball.bounces === 0) {
      if (end !== HOME) faults.add("a home run left someone on");
      return;
    }
    const counts = scored.has(from) && (!third || (!third.noRun && scored.get(from) < third.tick));
    if (counts !== (end === HOME)) faults.add("the call differs from the runs seen");
    if (third) return;
    if (Math.abs(along - end * BASE_PATH) > ROUNDING) faults.add("a runner is not where called");
    if (caughtOnFly && end > from && !taggedUp.has(from)) faults.add("advanced without tagging up");
  });
  return [...faults];
}
