import { TICK_MS } from "fieldhouse/rules";
import { Lesson } from "fieldhouse/view";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Scouting, startScouting, studyPitcher } from "../../rules/bots/scouting.ts";
import { sideOf } from "../../rules/duel/pitch.ts";
import { holdQuality } from "../../rules/input.ts";
import { currentBatter } from "../../rules/scorebook/matchup.ts";
import { fixtureOf, isPractice } from "../../rules/sheet.ts";
import { batsHere, type Broadcast, isBreak, pitchesHere } from "../frame.ts";
import { BoxScore, LineScore } from "./box-score.tsx";
import { CallBanner, Readout } from "./calls.tsx";
import { BatterCard, PitcherCard } from "./cards.tsx";
import { learnerOf, lessonFor, warningFor } from "./lessons.ts";
import { PracticeBug, ScoreBug } from "./score-bug.tsx";
import "./hud.css";
import "./score-bug.css";

function headline({ cast, frame: { confirmed } }: Broadcast): string {
  const { teams, home } = fixtureOf(cast.setup);
  const { final, clubs, batting, inning } = confirmed.book;
  const lead = clubs[0].runs - clubs[1].runs;
  if (final) return lead === 0 ? "A tie" : `${teams[lead > 0 ? 0 : 1].name} win`;
  const bats = batsHere(cast, confirmed);
  const job = bats === pitchesHere(cast, confirmed)
    ? `${teams[batting].name} bat`
    : bats
    ? "You bat"
    : "You pitch";
  return `${batting === home ? "Bottom" : "Top"} ${inning} · ${job}`;
}

/** The line score before each half-inning, and the box score too after the last. */
function Interval(props: Broadcast): JSX.Element {
  const { book, call } = props.frame.confirmed;
  const fixture = fixtureOf(props.cast.setup);
  return useMemo(() => (
    <section class="interval" data-final={book.final}>
      <h2>{headline(props)}</h2>
      <LineScore fixture={fixture} book={book} />
      {book.final && <BoxScore fixture={fixture} book={book} />}
    </section>
  ), [fixture, call.count, book.batting]);
}

/** Fills while the pitcher holds a button, beside the zone and away from the batter. */
function PitchMeter({ cast, frame: { state } }: Broadcast): JSX.Element {
  const { hand } = currentBatter(fixtureOf(cast.setup), state.book);
  const style = { "--share": holdQuality(state.gathered * TICK_MS), "--way": -sideOf(hand) };
  return <div class="pitch-meter" style={style} />;
}

/** What a batter could have noticed of the pitches thrown from this screen. */
function useScouting({ cast, frame: { confirmed } }: Broadcast): Scouting {
  const scouting = useMemo(startScouting, []);
  useEffect(() => {
    if (confirmed.call.count > 0 && pitchesHere(cast, confirmed)) {
      studyPitcher(scouting, confirmed.pitch.type);
    }
  }, [confirmed.call.count]);
  return scouting;
}

export function Hud(props: Broadcast): JSX.Element {
  const { cast, frame } = props;
  const { state, confirmed } = frame;
  const { phase } = state;
  const practice = isPractice(cast.setup);
  const atThePlate = phase === "ready" || phase === "windup" || phase === "pitch" ||
    (phase === "call" && state.book.balls + state.book.strikes > 0 && state.call.kind !== "play");
  const warning = warningFor(cast, state, useScouting(props));
  const device = frame.deviceOf(learnerOf(cast, state));
  const lesson = frame.guides && lessonFor(cast, state, device) || warning;
  return (
    <div class="broadcast" data-phase={phase}>
      {practice
        ? <PracticeBug {...props} />
        : confirmed.phase !== "over" && <ScoreBug {...props} />}
      {atThePlate && !practice && (
        <div class="matchup">
          <BatterCard {...props} />
          <PitcherCard {...props} />
        </div>
      )}
      {state.gathered > 0 && pitchesHere(cast, state) && <PitchMeter {...props} />}
      <Readout frame={frame} />
      <CallBanner {...props} />
      {isBreak(confirmed) && isBreak(state) && <Interval {...props} />}
      {state.timeOut > 0
        ? <Lesson>Time out</Lesson>
        : lesson && <Lesson device={device}>{lesson}</Lesson>}
    </div>
  );
}
