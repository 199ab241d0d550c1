/** Turns a plan into its queue of commands. Each part below says what happens on which tick. */

import { ticksIn } from "fieldhouse/rules";
import {
  between,
  distance,
  FIRST,
  HOME,
  isOutfielder,
  POSTS,
  RIGHT_FIELDER,
  type Spot,
} from "../field.ts";
import { launchOf } from "../plays/flight.ts";
import { REACTIONS } from "../plays/forecast.ts";
import { type Plan, thirdOut, TURN_TICKS } from "../plays/plan.ts";
import { JUMP, type Run } from "../plays/running.ts";
import { COVER_TICK, covererOf, type Leg, STATIONS } from "../plays/throws.ts";
import type { PlayCommand } from "./commands.ts";
import { cameraCues } from "./direction.ts";

export type Cue = readonly [tick: number, command: PlayCommand];

/** The glove goes out this long before the ball arrives, and the arm back before it leaves. */
const GLOVE_TICKS = ticksIn(0.35);
export const THROW_TICKS = ticksIn(0.25);
const FUMBLE = { spill: 3, chase: ticksIn(0.6) };
/** How far wide of the base a wild throw lands, and how far short a hopeless runner stops. */
const WILD_METRES = 3;
const TROT_SHORT = 4;
/** The share of the way that the nearest outfielder goes after a ball that leaves the park. */
const GIVE_UP = 0.85;
/** How long the picture stays on each of these before the call. */
const LINGER = { foul: ticksIn(1), back: ticksIn(0.5), homeRun: ticksIn(2.2) };

function battedBall({ forecast }: Plan): Cue[] {
  const { fielder, spot, tick, fate } = forecast;
  const cues: Cue[] = [[0, { to: "ball", do: "launch", flight: launchOf(forecast.hit) }]];
  if (fate === "foul") return cues;
  if (fate === "overWall") {
    const away = POSTS.map((post) => distance(post, spot));
    const nearest = away.indexOf(Math.min(...away));
    const track = between(POSTS[nearest], spot, GIVE_UP);
    const chase = { to: "fielders", do: "intercept", fielder: nearest, spot: track } as const;
    return [...cues, [REACTIONS[nearest], chase]];
  }
  const reaction = REACTIONS[fielder];
  // A ball that is only just out of reach must be seen to bounce.
  const glove = Math.max(reaction, tick - GLOVE_TICKS, fate === "ground" ? forecast.hang - 1 : 0);
  return [
    ...cues,
    [reaction, { to: "fielders", do: "intercept", fielder, spot }],
    [glove, { to: "fielders", do: "catch", fielder }],
    [tick, { to: "queue", do: "untilHasBall", fielder }],
  ];
}

/** Whoever is free goes to a base or to the relay's place, and the rest turn to watch. */
function support({ forecast, legs }: Plan): Cue[] {
  if (forecast.fate === "foul") return [];
  const jobs = new Map<number, { spot: Spot; base: number | null }>();
  for (let base = FIRST; base <= HOME && forecast.fate !== "overWall"; base++) {
    const carried = legs.some((leg) => leg.base === base && leg.manner === "carry");
    if (!carried) jobs.set(covererOf(base, forecast), { spot: STATIONS[base], base });
  }
  for (const { fielder, spot, base } of legs) jobs.set(fielder, { spot, base });
  return POSTS.flatMap((_, fielder): Cue[] => {
    if (fielder === forecast.fielder && forecast.fate !== "overWall") return [];
    const job = jobs.get(fielder);
    if (job) return [[COVER_TICK, { to: "fielders", do: "cover", fielder, ...job }]];
    return [[COVER_TICK, { to: "fielders", do: "faceBall", fielder }]];
  });
}

function retrieve(fielder: number, from: number): Cue[] {
  return [[from, { to: "fielders", do: "chase", fielder }]];
}

function legCues({ from, fielder, spot, tick, release, base, manner }: Leg): Cue[] {
  if (manner === "carry") {
    return [
      [release, { to: "fielders", do: "cover", fielder, spot, base }],
      [tick, { to: "queue", do: "untilArrives", fielder }],
    ];
  }
  const ticks = tick - release;
  const thrower: Cue[] = [
    [release - THROW_TICKS, { to: "fielders", do: "throw", fielder: from.fielder, spot }],
    [release + THROW_TICKS, { to: "fielders", do: "faceBall", fielder: from.fielder }],
  ];
  if (manner === "wild") {
    const wide = { x: spot.x + WILD_METRES, y: spot.y + WILD_METRES };
    return [
      ...thrower,
      [release, { to: "ball", do: "throwWild", spot: wide, ticks }],
      ...retrieve(RIGHT_FIELDER, tick),
      ...retrieve(fielder, tick + FUMBLE.chase),
    ];
  }
  return [
    ...thrower,
    [release, { to: "ball", do: "throw", spot, ticks }],
    [Math.max(release, tick - GLOVE_TICKS), { to: "fielders", do: "catch", fielder }],
    [tick, { to: "queue", do: "untilHasBall", fielder }],
  ];
}

function fumbled({ play, forecast: { fielder, tick } }: Plan): Cue[] {
  if (play.moves[0]?.kind !== "fumble") return [];
  const recovery = FUMBLE.chase * (isOutfielder(fielder) ? 2 : 1);
  return [
    [tick + FUMBLE.spill, { to: "ball", do: "spill" }],
    ...retrieve(fielder, tick + recovery),
  ];
}

function runCues({ from: runner, manner, start, goal, outAt }: Run, caught: number): Cue[] {
  const advance = (base: number, short = 0): Cue => [
    start,
    { to: "runners", do: "advance", runner, base, short },
  ];
  const cues: Record<Run["manner"], Cue[]> = {
    advance: [advance(goal)],
    trot: [advance(runner + 1, TROT_SHORT)],
    hold: [[start, { to: "runners", do: "hold", runner }]],
    tagUp: [[JUMP.runner, { to: "runners", do: "tagUp", runner }], advance(goal)],
    turnBack: [
      advance(runner + 1, TROT_SHORT),
      [caught + TURN_TICKS, { to: "runners", do: "return", runner }],
    ],
  };
  if (outAt === null) return cues[manner];
  return [...cues[manner], [outAt, { to: "runners", do: "retire", runner }]];
}

/** The tick after which nothing more is worth showing, for a play that does not run its course. */
function cutOff(plan: Plan): number | null {
  const { fate, tick, hit, bounced } = plan.forecast;
  if (fate === "foul") return Math.abs(hit.spray) > Math.PI / 2 ? LINGER.back : LINGER.foul;
  if (fate === "overWall" && !bounced) return tick + LINGER.homeRun;
  return thirdOut(plan)?.outAt ?? null;
}

function ending(plan: Plan, end: number | null): PlayCommand[] {
  const report = { to: "umpire", do: "report", call: plan.play.call } as const;
  if (end === null) return [{ to: "queue", do: "untilRunnersStop" }, report];
  return thirdOut(plan) ? [report] : [{ to: "queue", do: "delay", until: end }, report];
}

export function scriptOf(plan: Plan): PlayCommand[] {
  const end = cutOff(plan);
  const cues = [
    ...battedBall(plan),
    ...support(plan),
    ...fumbled(plan),
    ...plan.legs.flatMap(legCues),
    ...plan.runs.flatMap((run) => run ? runCues(run, plan.forecast.tick) : []),
    ...cameraCues(plan),
  ].filter(([tick]) => end === null || tick <= end).sort(([a], [b]) => a - b);

  const queue: PlayCommand[] = [];
  let clock = 0;
  for (const [tick, command] of cues) {
    // A wait ends when the thing happens. Everything else is timed from the crack of the bat.
    if (tick > clock && command.to !== "queue") {
      queue.push({ to: "queue", do: "delay", until: tick });
    }
    clock = tick;
    queue.push(command);
  }
  return [...queue, ...ending(plan, end)];
}
