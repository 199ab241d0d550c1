import type { JSX } from "preact";
import { isPractice } from "../../../../shared/games/baseball/sheet.ts";
import "../../../stage/hud.tsx";
import type { Broadcast } from "../frame.ts";
import { PracticeBug, ScoreBug } from "./score-bug.tsx";
import "./score-bug.css";

export function Hud(props: Broadcast): JSX.Element {
  return (
    <div class="broadcast" data-phase={props.frame.state.phase}>
      {isPractice(props.cast.setup) ? <PracticeBug {...props} /> : <ScoreBug {...props} />}
    </div>
  );
}
