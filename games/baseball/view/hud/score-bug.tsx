/** The strip at the top: the score and the situation, or in practice the distances. */

import { SIDES } from "fieldhouse/view";
import type { JSX } from "preact";
import { feet } from "../../rules/commentary.ts";
import type { Book } from "../../rules/scorebook/book.ts";
import { isOccupied } from "../../rules/scorebook/scoring.ts";
import { fixtureOf } from "../../rules/sheet.ts";
import { BASE_NAMES } from "../../rules/field.ts";
import { type BaseballFrame, type Broadcast, pitchClock, URGENT_SECONDS } from "../frame.ts";
import { Crest } from "./crest.tsx";

/** First, second and third, in the little diamond. */
const BAGS = [[7, 3], [0, -4], [-7, 3]];

function Bases({ book }: { book: Book }): JSX.Element {
  const taken = [1, 2, 3].filter((base) => isOccupied(book, base));
  const label = taken.length
    ? `On ${taken.map((base) => BASE_NAMES[base]).join(", ")}`
    : "Nobody on";
  return (
    <svg class="bases" viewBox="-14 -11 28 21" role="img" aria-label={label}>
      {BAGS.map(([x, y], index) => (
        <path key={index} d={`M${x} ${y - 6}l6 6-6 6-6-6z`} data-lit={taken.includes(index + 1)} />
      ))}
    </svg>
  );
}

function PitchClock({ frame }: { frame: BaseballFrame }): JSX.Element {
  const left = pitchClock(frame);
  const running = left !== null;
  return (
    <span class="pitch-clock" data-urgent={running && left <= URGENT_SECONDS} title="Pitch clock">
      {running ? `:${String(left).padStart(2, "0")}` : ""}
    </span>
  );
}

export function ScoreBug({ cast, frame }: Broadcast): JSX.Element {
  const { teams, home } = fixtureOf(cast.setup);
  const { book } = frame.confirmed;
  return (
    <div class="scoreboard score-bug">
      <div class="plates">
        {[1 - home, home].map((side) => (
          <div class="plate" key={side} style={{ "--side": SIDES[side].hex }}>
            <Crest team={teams[side]} />
            <span class="club">
              <bdi>{teams[side].short}</bdi>
              <span class="who">
                <span class="mark" aria-hidden="true">{SIDES[side].mark}</span>{" "}
                <bdi>{cast.labels[side].name}</bdi>
              </span>
            </span>
            <b class="score">{book.clubs[side].runs}</b>
          </div>
        ))}
        <div class="plate situation">
          {book.final ? <b>Final</b> : (
            <>
              <b class="inning">
                <small>{book.batting === home ? "▼" : "▲"}</small>
                {book.inning}
              </b>
              <Bases book={book} />
              <b class="balls-strikes">{book.balls}–{book.strikes}</b>
              <span class="outs" role="img" aria-label={`${book.outs} out`}>
                {[1, 2, 3].map((out) => <i key={out} data-lit={book.outs >= out} />)}
                <small>out</small>
              </span>
              <PitchClock frame={frame} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}

export function PracticeBug({ frame }: Pick<Broadcast, "frame">): JSX.Element {
  const { swings, fair, homeRuns, last, longest } = frame.confirmed.practice;
  const figures = {
    Last: last > 0 ? feet(last) : "–",
    Longest: longest > 0 ? feet(longest) : "–",
    "Home runs": homeRuns,
    Fair: `${fair}/${swings}`,
  };
  return (
    <div class="scoreboard practice-bug">
      <div class="plates">
        {Object.entries(figures).map(([label, figure]) => (
          <div class="plate" key={label}>
            <small>{label}</small>
            <b class="score">{figure}</b>
          </div>
        ))}
      </div>
    </div>
  );
}
