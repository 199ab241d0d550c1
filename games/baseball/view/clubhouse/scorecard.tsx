import type { JSX } from "preact";
import type { Book } from "../../rules/scorebook/book.ts";
import type { Fixture } from "../../rules/sheet.ts";
import { BoxScore, LineScore } from "../hud/box-score.tsx";

/** A game's line score, and its box score on request. */
export function Scorecard(game: { fixture: Fixture; book: Book }): JSX.Element {
  return (
    <>
      <div class="club-scroll">
        <LineScore {...game} />
      </div>
      <details>
        <summary>Box score</summary>
        <div class="club-scroll">
          <BoxScore {...game} />
        </div>
      </details>
    </>
  );
}
