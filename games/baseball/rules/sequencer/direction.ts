/** The camera's part in a play: where a television director would put it. */

import { clamp, ticksIn } from "fieldhouse/rules";
import { BASES, distance, FIRST, type Point, SECOND, type Spot } from "../field.ts";
import type { Plan } from "../plays/plan.ts";
import type { Leg } from "../plays/throws.ts";
import type { Cue } from "./script.ts";

/** In degrees. */
const FOV = { wide: 46, base: 40, far: 32, trot: 30 };
/** The shot from the plate is held this long, so that the contact is seen. */
const CONTACT_TICKS = 10;
/** The camera settles on a fielder or a base this long before the ball gets there. */
const SETTLE = { fielder: ticksIn(0.6), base: ticksIn(0.35) };
/** The boom hangs back until this long before a fly comes down, or the ball would be overhead. */
const CHASE_TICKS = ticksIn(2.2);
const HOME_RUN_TICKS = ticksIn(1);
/** In metres: a boom cannot keep up with a longer throw, so the picture cuts. */
const LONGEST_GLIDE = 45;
/** The shares of a spot's x and y that the boom follows and rises by; the rest are in metres. */
const BOOM = { across: 0.6, out: 0.72, rise: 0.05, behind: 17, furthestBack: 24, height: 11 };
const TROT_SHOT: Point = { x: 2, y: 16, z: 4 };

/** Above and on the home side of a spot, so that left and right never swap. */
function boomFor({ x, y }: Spot): Point {
  return {
    x: BOOM.across * x,
    y: Math.max(BOOM.out * y - BOOM.behind, -BOOM.furthestBack),
    z: BOOM.height + BOOM.rise * Math.max(y, 0),
  };
}

function legCues(leg: Leg): Cue[] {
  const { from, spot, release, tick, base, manner } = leg;
  const follow: Cue = [Math.min(release, from.tick + 1), { to: "camera", do: "follow" }];
  if (base === null || manner === "wild") {
    return [follow, [release, { to: "camera", do: "glide", from: boomFor(spot) }]];
  }
  const far = distance(from.spot, spot) > LONGEST_GLIDE || "base" in from && from.base === null;
  const settle = Math.max(release, tick - SETTLE.base);
  return [
    follow,
    far
      ? [release, { to: "camera", do: "cut", from: boomFor(spot), fov: FOV.wide }]
      : [from.tick + 1, { to: "camera", do: "glide", from: boomFor(spot) }],
    [release, { to: "camera", do: "zoom", fov: FOV.base }],
    [settle, { to: "camera", do: "lookAt", watching: "base", subject: base }],
  ];
}

export function cameraCues({ forecast, legs, play }: Plan): Cue[] {
  const { fate, fielder, spot, tick, hit, bounced, depth, hang } = forecast;
  // A ball fouled back is over at once, and the next pitch is seen from the same place.
  if (fate === "foul" && Math.abs(hit.spray) > Math.PI / 2) return [];

  const deep = clamp(Math.max(depth, distance(spot, BASES[0])) / (3 * BASES[SECOND].y), 0, 1);
  const chase = Math.max(CONTACT_TICKS, Math.min(hang, tick) - CHASE_TICKS);
  const cues: Cue[] = [
    [CONTACT_TICKS, { to: "camera", do: "follow" }],
    [CONTACT_TICKS, { to: "camera", do: "cut", from: boomFor(BASES[0]), fov: FOV.wide }],
    [chase, { to: "camera", do: "glide", from: boomFor(spot) }],
    [CONTACT_TICKS, { to: "camera", do: "zoom", fov: FOV.wide + (FOV.far - FOV.wide) * deep }],
  ];
  if (fate === "air" && tick > 2 * SETTLE.fielder) {
    const watching = "fielder";
    cues.push([tick - SETTLE.fielder, { to: "camera", do: "lookAt", watching, subject: fielder }]);
  }
  if (fate === "overWall") {
    const cut = tick + HOME_RUN_TICKS;
    const from = bounced ? boomFor(BASES[FIRST]) : TROT_SHOT;
    cues.push(
      [cut, { to: "camera", do: "lookAt", watching: "runner", subject: 0 }],
      [cut, { to: "camera", do: "cut", from, fov: FOV.trot }],
    );
  }
  if (play.credit === "error") cues.push([tick + 1, { to: "camera", do: "follow" }]);
  return [...cues, ...legs.flatMap(legCues)];
}
