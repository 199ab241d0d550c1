import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  multiplierOf,
  POINTS,
  STREAK_PER_MULTIPLIER,
} from "../../../shared/games/trampoline/score.ts";
import { ENCORE_TICKS } from "../../../shared/games/trampoline/show.ts";
import { type Act, isOver } from "../../../shared/games/trampoline/state.ts";
import { formatScore } from "../../../shared/protocol/score.ts";
import { SIDES } from "../../../shared/protocol/sides.ts";
import { TICK, ticksIn } from "../../../shared/sim/time.ts";
import { Lesson } from "../../stage/hud.tsx";
import type { Cast } from "../contract.ts";
import { ArrowQueue } from "./arrow-queue.tsx";
import type { ShowFrame } from "./frame.ts";
import { placeLanes, type Placement, VIEW } from "./framing.ts";
import { lessonFor } from "./lessons.ts";
import "./hud.css";

interface Props {
  cast: Cast;
  frame: ShowFrame;
}

const CALL_TICKS = ticksIn(0.8);
const CALLS: Record<Act["call"], string> = {
  none: "",
  launch: "Launch!",
  fullLaunch: "Full power!",
  early: "Too early",
  late: "Too late",
  wrong: "Wrong way!",
  star: "Star",
  spring: "Wider!",
  knock: "Ouch!",
};

const points = (score: number) => formatScore(score, "points");

function Who({ cast, side }: { cast: Cast; side: number }): JSX.Element {
  return (
    <span class="who">
      <i aria-hidden="true" style={{ color: SIDES[side].hex }}>{SIDES[side].mark}</i>
      <bdi>{cast.labels[side].name}</bdi>
    </span>
  );
}

function Call({ act, frame }: { act: Act; frame: ShowFrame }): JSX.Element | null {
  const { tick, tuning, state } = frame;
  const multiplier = multiplierOf(act, tuning);
  const danced = act.dance.matched - act.dance.first;
  if (act.performer.phase === "dancing" && danced > 0) {
    const gained = danced * POINTS.arrow * multiplier;
    return <p class="call combo" key={`arrow ${act.dance.matched}`}>+{points(gained)}</p>;
  }
  if (act.call === "none" || tick - act.callTick > CALL_TICKS || state.overTicks > 0) return null;
  const text = act.call === "star" ? `+${POINTS.star * multiplier}` : CALLS[act.call];
  return <p class={`call ${act.call}`} key={act.callTick}>{text}</p>;
}

function Lane({ cast, frame, at }: Props & { at: Placement }): JSX.Element {
  const { side } = at;
  const { state, tuning, tick } = frame;
  const ended = frame.confirmed.acts[side];
  const act = isOver(ended) ? ended : state.acts[side];
  const { phase } = act.performer;
  const multiplier = multiplierOf(act, tuning);
  const progress = multiplier < tuning.topMultiplier ? act.streak / STREAK_PER_MULTIPLIER % 1 : 1;
  const own = cast.ownSeats.includes(side);
  const lesson = own && frame.guides ? lessonFor(act, frame.device) : null;
  const curtainTicks = frame.confirmed.curtainTick - tick;
  const leading = state.acts.length > 1 &&
    state.acts.every((a) => a === state.acts[side] || a.score < act.score);
  return (
    <section
      class={`lane ${phase}`}
      data-surface={cast.ownSeats[0] === side ? "" : undefined}
      style={{ "--x": at.x, "--y": at.y, "--metre": `${100 * at.height / VIEW.height}cqh` }}
    >
      <header class={leading ? "leading" : ""}>
        <b class="points">{points(act.score)}</b>
        <span class="multiplier" key={multiplier} style={{ "--progress": progress }}>
          ×{multiplier}
        </span>
        {state.acts.length > 1 && <Who cast={cast} side={side} />}
      </header>
      {(phase === "dancing" || phase === "stumbling") && <ArrowQueue act={act} tuning={tuning} />}
      {isOver(ended)
        ? <p class="ending" role="status">{phase === "fallen" ? "Floored!" : "Bravo!"}</p>
        : <Call act={act} frame={frame} />}
      {!isOver(act) && curtainTicks <= ENCORE_TICKS && (
        <p class="encore">Encore {Math.max(0, Math.ceil(curtainTicks * TICK))}</p>
      )}
      {lesson && <Lesson>{lesson}</Lesson>}
    </section>
  );
}

/** The scores of those whose lanes there is no room for. */
function Rivals({ cast, frame, shown }: Props & { shown: readonly Placement[] }): JSX.Element {
  return (
    <ul class="rivals">
      {frame.confirmed.acts.map((act, side) =>
        !shown.some((at) => at.side === side) && (
          <li key={side} class={isOver(act) ? "out" : ""}>
            <Who cast={cast} side={side} />
            <b>{points(act.score)}</b>
          </li>
        )
      )}
    </ul>
  );
}

export function Hud({ cast, frame }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [aspect, setAspect] = useState(innerWidth / innerHeight);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      if (height > 0) setAspect(width / height);
    });
    observer.observe(root.current!);
    return () => observer.disconnect();
  }, []);
  const shown = placeLanes(aspect, frame.confirmed, cast.ownSeats, frame.tick);
  return (
    <div class="trampoline" ref={root}>
      {shown.map((at) => <Lane key={at.side} cast={cast} frame={frame} at={at} />)}
      <Rivals cast={cast} frame={frame} shown={shown} />
    </div>
  );
}
