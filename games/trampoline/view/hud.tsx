import { boardFor, formatScore, TICK, ticksIn } from "fieldhouse/rules";
import { type Cast, hasPlayed, Lesson, notePlayed, SIDES } from "fieldhouse/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { card } from "../card.ts";
import { boresCrowd, multiplierOf, POINTS, STREAK_PER_MULTIPLIER } from "../rules/score.ts";
import { ENCORE_TICKS } from "../rules/show.ts";
import { type Act, isOver } from "../rules/state.ts";
import { ArrowQueue } from "./arrow-queue.tsx";
import type { ShowFrame } from "./frame.ts";
import { placeLanes, type Placement, VIEW } from "./framing.ts";
import { LEARNT, lessonFor } from "./lessons.ts";
import { Playbills } from "./playbills.tsx";
import { ScoreToBeat } from "./score-to-beat.tsx";
import "./hud.css";

interface Props {
  cast: Cast;
  frame: ShowFrame;
}

interface LaneProps extends Props, Placement {
  /** The sides whose lanes there is no room for. */
  hidden: readonly number[];
  learning: boolean;
}

const DANCED = `${card.id}.dance`;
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

function Mark({ side }: { side: number }): JSX.Element {
  return <i aria-hidden="true" style={{ color: SIDES[side].hex }}>{SIDES[side].mark}</i>;
}

/** Under the score: whose it is, or else what it is up against. */
function Byline({ cast, frame, side, hidden }: LaneProps): JSX.Element {
  const { acts } = frame.confirmed;
  const board = boardFor(card, cast.setup.options);
  if (board && cast.ownSeats.length > 0) {
    if (frame.unranked) return <span class="byline">Not ranked</span>;
    return <ScoreToBeat board={board} score={acts[side].score} />;
  }
  if (hidden.length === 0) {
    return (
      <span class="byline">
        <Mark side={side} />
        <bdi>{cast.labels[side].name}</bdi>
      </span>
    );
  }
  return (
    <span class="byline">
      {hidden.map((rival) => (
        <span key={rival} class={isOver(acts[rival]) ? "out" : ""} title={cast.labels[rival].name}>
          <Mark side={rival} /> {points(acts[rival].score)}
        </span>
      ))}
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
  if (act.call === "star" && boresCrowd(act, tuning)) return null;
  const text = act.call === "star" ? `+${POINTS.star * multiplier}` : CALLS[act.call];
  return <p class={`call ${act.call}`} key={act.callTick}>{text}</p>;
}

function Lane(props: LaneProps): JSX.Element {
  const { cast, frame, side, x, y, height } = props;
  const { state, tuning, tick } = frame;
  const ended = frame.confirmed.acts[side];
  const act = isOver(ended) ? ended : state.acts[side];
  const { phase } = act.performer;
  const multiplier = multiplierOf(act, tuning);
  const progress = multiplier < tuning.topMultiplier ? act.streak / STREAK_PER_MULTIPLIER % 1 : 1;
  const own = cast.ownSeats.includes(side);
  const device = frame.deviceOf(side);
  const lesson = own && (frame.guides || props.learning) ? lessonFor(act, device) : null;
  const curtainTicks = frame.confirmed.curtainTick - tick;
  const leading = state.acts.length > 1 &&
    state.acts.every((a) => a === state.acts[side] || a.score < act.score);
  return (
    <section
      class={`lane ${phase}`}
      data-surface={cast.ownSeats[0] === side ? "" : undefined}
      style={{ "--x": x, "--y": y, "--metre": `${100 * height / VIEW.height}cqh` }}
    >
      <header class={leading ? "leading" : ""}>
        <b class="points">{points(act.score)}</b>
        <span class="multiplier" key={multiplier} style={{ "--progress": progress }}>
          ×{multiplier}
        </span>
        <Byline {...props} />
      </header>
      {(phase === "dancing" || phase === "stumbling") && <ArrowQueue act={act} tuning={tuning} />}
      {isOver(ended)
        ? <p class="ending" role="status">{phase === "fallen" ? "Floored!" : "Bravo!"}</p>
        : <Call act={act} frame={frame} />}
      {!isOver(act) && curtainTicks <= ENCORE_TICKS && (
        <p class="encore">Encore {Math.max(0, Math.ceil(curtainTicks * TICK))}</p>
      )}
      {!isOver(act) && phase !== "dancing" && boresCrowd(act, tuning) && (
        <p class="bored" role="status">No points until you dance!</p>
      )}
      {lesson && <Lesson device={device}>{lesson}</Lesson>}
    </section>
  );
}

/** A first run can end before its first dance, so lessons go on until one has been danced. */
function useLearning({ ownSeats }: Cast, { confirmed }: ShowFrame): boolean {
  const [learning] = useState(() => !hasPlayed(DANCED));
  const learnt = ownSeats.some((seat) => confirmed.acts[seat].dance.matched >= LEARNT.arrows);
  useEffect(() => void (learnt && notePlayed(DANCED)), [learnt]);
  return learning;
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
  const learning = useLearning(cast, frame);
  const hidden = cast.setup.sides.filter((side) => !shown.some((at) => at.side === side));
  return (
    <div class="trampoline" ref={root}>
      {cast.labels.length === 1 && (
        <Playbills act={frame.state.acts[0]} name={cast.labels[0].name} />
      )}
      {shown.map((at) => (
        <Lane key={at.side} cast={cast} frame={frame} hidden={hidden} learning={learning} {...at} />
      ))}
    </div>
  );
}
