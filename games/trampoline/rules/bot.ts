/** Bots play with one finger, and misjudge as people do: most when the flight is fast and short. */

import {
  type Bot,
  type BotLevel,
  type BotSeat,
  chance,
  length,
  normal,
  type Sight,
  TICK,
  ticksIn,
} from "fieldhouse/rules";
import { windowTicks } from "./bed.ts";
import { throwUp } from "./bounce.ts";
import { arrowAt } from "./dance.ts";
import { DIRECTIONS } from "./directions.ts";
import { forecast } from "./forecast.ts";
import type { Input } from "./input.ts";
import { HALF_WIDTH, LANDING_HEIGHT } from "./lane.ts";
import { hasProp, PROPS, TOUCHING } from "./props.ts";
import type { Act, State } from "./state.ts";
import type { Tuning } from "./tuning.ts";

interface Skill {
  reactionSeconds: number;
  /** Standard deviations: of where an easy flight will land, in m, and of when, in s. */
  aimError: number;
  timingError: number;
  /** The chance, on each bounce, of trying for a launch, and of aiming it. */
  daring: number;
  cunning: number;
  swipeSeconds: number;
  /** The chance that a swipe goes astray. */
  slip: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: {
    reactionSeconds: 0.36,
    aimError: 0.42,
    timingError: 0.15,
    daring: 0.55,
    cunning: 0,
    swipeSeconds: 0.75,
    slip: 0.08,
  },
  normal: {
    reactionSeconds: 0.27,
    aimError: 0.3,
    timingError: 0.09,
    daring: 0.85,
    cunning: 0.4,
    swipeSeconds: 0.5,
    slip: 0.035,
  },
  hard: {
    reactionSeconds: 0.2,
    aimError: 0.2,
    timingError: 0.05,
    daring: 1,
    cunning: 1,
    swipeSeconds: 0.34,
    slip: 0.01,
  },
};

/** How much harder a landing is to judge for each m/s sideways, and for each wall on the way. */
const DOUBT_PER_SPEED = 0.09;
const DOUBT_PER_WALL = 0.25;
/** A first glance is this much rougher than the last look, which is this long before landing. */
const GLANCE_DOUBT = 2;
const LAST_LOOK_TICKS = ticksIn(0.4);
/** The places on the bed that a cunning bot weighs up, the safest first. */
const OFFSETS = [0, -0.2, 0.2, -0.4, 0.4];

type Seen = Sight<State, Tuning>;

/** What a bounce from `offset` would run into: prizes count for it, and cannonballs against. */
function worthOf(act: Act, x: number, offset: number, power: number, seen: Seen): number {
  const { state, tuning } = seen;
  const performer = { ...act.performer, x };
  throwUp(performer, offset, power, tuning);
  const met = new Set<number>();
  forecast(performer, power > 0 ? tuning.danceHeight : LANDING_HEIGHT, tuning, (at) => {
    if (at.y > tuning.danceHeight) return;
    state.props.forEach((prop, slot) => {
      if (hasProp(act, slot) && length(prop.x - at.x, prop.y - at.y) < TOUCHING) met.add(slot);
    });
  });
  return [...met].reduce((sum, slot) => sum + (PROPS[slot].kind === "cannonball" ? -2 : 1), 0);
}

function bestOffset(act: Act, x: number, power: number, seen: Seen): number {
  if (act.props === 0) return 0;
  const worths = OFFSETS.map((offset) => worthOf(act, x, offset, power, seen));
  return OFFSETS[worths.indexOf(Math.max(...worths))];
}

export function createBot({ level, seat, random }: BotSeat): Bot<State, Input, Tuning> {
  const skill = SKILLS[level];
  const reactionTicks = ticksIn(skill.reactionSeconds);
  /** The flight that the plan is for. The ticks in a plan are those on which to decide. */
  let flight = -1;
  let plan = { aim: 0, finalAim: 0, lookTick: 0, releaseTick: 0, pull: 0 };
  let routine = { dance: -1, nextArrow: 0, nextTick: 0, lastTick: 0 };

  function planCatch(act: Act, seen: Seen): void {
    const { performer, bed } = act;
    const { x, ticks, walls } = forecast(performer, LANDING_HEIGHT, seen.tuning);
    const pull = chance(random, skill.daring) ? 1 : 0;
    const offset = chance(random, skill.cunning) ? bestOffset(act, x, pull, seen) : 0;
    const doubt = skill.aimError * performer.pace * performer.pace *
      (1 + DOUBT_PER_SPEED * Math.abs(performer.vx) + DOUBT_PER_WALL * walls);
    const aimWithin = (error: number) =>
      (x - offset * bed.width / 2 + normal(random, error)) / HALF_WIDTH;
    const landTick = seen.tick + ticks - reactionTicks;
    const slip = normal(random, skill.timingError / TICK);
    const releaseTick = Math.round(landTick - windowTicks(seen.tuning) / 2 + slip);
    plan = {
      aim: aimWithin(doubt * GLANCE_DOUBT),
      finalAim: aimWithin(doubt),
      lookTick: Math.max(seen.tick + 1, Math.min(landTick - LAST_LOOK_TICKS, releaseTick - 1)),
      releaseTick: pull > 0 ? Math.max(seen.tick + 2, releaseTick) : Infinity,
      pull,
    };
  }

  function bounce(act: Act, seen: Seen): Partial<Input> | null {
    const { landings, knocks, dances } = act.counts;
    const { tick } = seen;
    const fresh = flight !== landings + knocks + dances;
    if (fresh) {
      flight = landings + knocks + dances;
      planCatch(act, seen);
    }
    if (tick === plan.releaseTick) return {};
    if (!fresh && tick !== plan.lookTick) return null;
    return { pointing: true, aim: fresh ? plan.aim : plan.finalAim, hold: true, pull: plan.pull };
  }

  /** Like a person, it reads ahead in the queue, and does not wait to see each swipe land. */
  function dance(act: Act, { tick, tuning }: Seen): Partial<Input> | null {
    if (routine.dance !== act.counts.dances) {
      const { ticks } = forecast(act.performer, tuning.danceHeight, tuning);
      routine = {
        dance: act.counts.dances,
        nextArrow: act.dance.matched,
        nextTick: tick + 1,
        lastTick: tick + ticks - reactionTicks,
      };
      return {};
    }
    if (tick < routine.nextTick || tick >= routine.lastTick) return null;
    const wanted = arrowAt(act.dance, routine.nextArrow++ - act.dance.matched);
    const astray = Number(chance(random, skill.slip));
    routine.nextTick = tick + ticksIn(skill.swipeSeconds * Math.max(0.6, 1 + normal(random, 0.15)));
    return { swipe: (wanted + astray) % DIRECTIONS.length + 1 };
  }

  let swiping = false;
  return {
    reactionTicks,
    decide(seen) {
      const act = seen.state.acts[seat];
      const { phase } = act.performer;
      if (phase === "fallen" || phase === "bowing" || phase === "sinking") return null;
      const input = phase === "dancing" ? dance(act, seen) : bounce(act, seen);
      const lifting = swiping;
      swiping = Boolean(input?.swipe);
      return input ?? (lifting ? {} : null);
    },
  };
}
