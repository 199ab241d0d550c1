/** What has just happened: the umpire's call, the pitch, the swing's timing and the hit. */

import { clamp, DEGREE, ticksIn } from "fieldhouse/rules";
import { Banner } from "fieldhouse/view";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { describeCall, describePitch, describeTiming, feet } from "../../rules/commentary.ts";
import { carryOf, launchOf } from "../../rules/plays/flight.ts";
import { playNamed } from "../../rules/plays/library.ts";
import { isPractice } from "../../rules/sheet.ts";
import type { State } from "../../rules/state.ts";
import { MPH } from "../../rules/units.ts";
import { type BaseballFrame, type Broadcast, isHomeRun } from "../frame.ts";

/** What is said of a pitch stays up this long after it, unless the next is on its way. */
const LINGER_TICKS = ticksIn(1.6);
/** The timing gauge reaches this many swing windows each way. */
const GAUGE_REACH = 1.5;

/** Gives the newest `news`, and holds it while the next pitch is awaited. */
function useLingering<News>({ tick, cut, state }: BaseballFrame, news: News | null): News | null {
  const last = useRef({ news, tick });
  if (news !== null || cut || state.phase === "windup") last.current = { news, tick };
  const fresh = state.phase !== "change" && tick - last.current.tick < LINGER_TICKS;
  return fresh ? last.current.news : null;
}

interface Call {
  words: string;
  detail?: string;
  /** An ordinary pitch is called quietly, and a blow is in the colour of the side that struck it. */
  quiet?: boolean;
  side?: number;
}

function callOf(state: State, { cast }: Broadcast): Call {
  const { call, book, play } = state;
  const words = describeCall(state, cast.setup);
  const credit = call.kind === "play" ? playNamed(play.name).credit : null;
  if (isPractice(cast.setup)) return { words, quiet: credit === null || credit === "foul" };
  if (call.runs > 0) {
    const detail = call.runs === 1 ? "A run scores" : `${call.runs} runs score`;
    return { words, detail, side: book.batting };
  }
  if (book.balls + book.strikes > 0) return { words, quiet: true };
  const safe = credit === "hit" || credit === "error" || call.kind === "walk" ||
    call.kind === "hitBatter";
  const detail = book.outs > 0 ? `${Math.min(book.outs, 3)} out` : undefined;
  return safe ? { words, side: book.batting } : { words, detail, side: 1 - book.batting };
}

export function CallBanner(props: Broadcast): JSX.Element | null {
  const { confirmed } = props.frame;
  const { phase, play, book } = confirmed;
  const homeRun = isHomeRun(confirmed) && phase !== "over";
  const carry = useMemo(
    () => homeRun ? carryOf(launchOf(play.hit), play.physics) : 0,
    [homeRun, play.count],
  );
  const trotting = homeRun && (phase === "play" || isPractice(props.cast.setup));
  const call = useLingering<Call>(
    props.frame,
    trotting
      ? { words: playNamed(play.name).call, detail: feet(carry), side: book.batting }
      : phase === "call"
      ? callOf(confirmed, props)
      : null,
  );
  if (!call || phase === "over") return null;
  return (
    <div class="call" data-quiet={call.quiet ?? false}>
      <Banner key={call.words} side={call.side} detail={call.detail}>{call.words}</Banner>
    </div>
  );
}

interface Reading {
  pitch: string;
  /** In seconds; null without a swing. */
  timing: number | null;
  hit: string | null;
}

function readingOf({ phase, ball, pitch, swing, play }: State): Reading | null {
  const arrived = phase === "play" || phase === "call" || phase === "pitch" && ball.mode === "held";
  if (!arrived) return null;
  const { speed, launch } = play.hit;
  return {
    pitch: describePitch(pitch),
    timing: swing.kind === "none" || swing.bunting ? null : swing.timing,
    hit: swing.kind === "contact"
      ? `Hit at ${Math.round(speed / MPH)} mph, ${Math.round(launch / DEGREE)}°`
      : null,
  };
}

export function Readout({ frame }: Pick<Broadcast, "frame">): JSX.Element | null {
  const reading = useLingering(frame, readingOf(frame.state));
  if (!reading || frame.state.phase === "over") return null;
  const { pitch, timing, hit } = reading;
  const late = clamp((timing ?? 0) / (GAUGE_REACH * frame.tuning.swingWindow), -1, 1);
  return (
    <div class="readout">
      {timing !== null && (
        <>
          <b>{describeTiming(timing)}</b>
          <span class="gauge" style={{ "--late": late }} />
        </>
      )}
      <span>{pitch}</span>
      {hit && <span>{hit}</span>}
    </div>
  );
}
