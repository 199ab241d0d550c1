/** The line score and the box score, as tables. */

import type { JSX } from "preact";
import type { Book } from "../../rules/scorebook/book.ts";
import { type BattingLine, boxScore, type PitchingLine } from "../../rules/scorebook/box-score.ts";
import type { Fixture } from "../../rules/sheet.ts";
import { Crest } from "./crest.tsx";
import "./box-score.css";

interface Scorebook {
  fixture: Fixture;
  book: Book;
}
/** By heading. */
type Columns<Line> = Record<string, (line: Line) => number | string>;

/** A longer game shows its last innings. */
const MOST_COLUMNS = 10;
const BATTING: Columns<BattingLine> = {
  AB: (line) => line.atBats,
  R: (line) => line.runs,
  H: (line) => line.hits,
  RBI: (line) => line.runsBattedIn,
  BB: (line) => line.walks,
  K: (line) => line.strikeouts,
};
const PITCHING: Columns<PitchingLine> = {
  IP: ({ outs }) => `${Math.floor(outs / 3)}.${outs % 3}`,
  R: (line) => line.runs,
  H: (line) => line.hits,
  ER: (line) => line.earnedRuns,
  BB: (line) => line.walks,
  K: (line) => line.strikeouts,
};
const DECISIONS = { win: "W · ", loss: "L · " };

export function LineScore({ fixture, book }: Scorebook): JSX.Element {
  const clubs = boxScore(fixture, book);
  const innings = [...Array(Math.max(fixture.innings, book.inning)).keys()].slice(-MOST_COLUMNS);
  return (
    <table class="line-score">
      <thead>
        <tr>
          <td />
          {innings.map((index) => <th key={index}>{index + 1}</th>)}
          {["R", "H", "E"].map((total) => <th key={total}>{total}</th>)}
        </tr>
      </thead>
      <tbody>
        {[1 - fixture.home, fixture.home].map((side) => {
          const { line, runs, hits, errors } = clubs[side];
          const team = fixture.teams[side];
          const atBat = !book.final && side === book.batting ? book.inning - 1 : null;
          return (
            <tr key={side}>
              <th scope="row">
                <Crest team={team} /> <bdi class="long">{team.name}</bdi>
                <bdi class="short">{team.short}</bdi>
              </th>
              {innings.map((index) => (
                <td key={index} aria-current={index === atBat}>
                  {index === atBat ? line[index] || "" : line[index] ?? (book.final ? "×" : "")}
                </td>
              ))}
              <td class="runs">{runs}</td>
              <td>{hits}</td>
              <td>{errors}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Lines<Line extends { name: string }>(
  { title, lines, columns }: { title: string; lines: Line[]; columns: Columns<Line> },
): JSX.Element {
  return (
    <tbody>
      <tr class="headings">
        {[title, ...Object.keys(columns)].map((text, column) => (
          <th key={column} scope="col">
            <bdi>{text}</bdi>
          </th>
        ))}
      </tr>
      {lines.map((line, row) => (
        <tr key={row}>
          <th scope="row">
            <bdi>{line.name}</bdi>
          </th>
          {Object.entries(columns).map(([heading, read]) => <td key={heading}>{read(line)}</td>)}
        </tr>
      ))}
    </tbody>
  );
}

export function BoxScore({ fixture, book }: Scorebook): JSX.Element {
  const clubs = boxScore(fixture, book);
  return (
    <div class="box-score">
      {[1 - fixture.home, fixture.home].map((side) => {
        const arms = clubs[side].pitching.map((line) => ({
          ...line,
          name: (line.decision ? DECISIONS[line.decision] : "") + line.name,
        }));
        return (
          <table key={side}>
            <Lines title={fixture.teams[side].name} lines={clubs[side].batting} columns={BATTING} />
            <Lines title="Pitching" lines={arms} columns={PITCHING} />
          </table>
        );
      })}
    </div>
  );
}
