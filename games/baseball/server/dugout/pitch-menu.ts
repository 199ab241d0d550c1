/** The choice of a pitch: on a pitcher's phone, where the batter cannot see it, and in practice. */

import {
  BODY,
  button,
  columnsFor,
  footer,
  isolated,
  type List,
  list,
  type Scene,
  scene,
  SHORT_BODY,
  status,
  title,
} from "fieldhouse/server";
import { sideOf } from "../../rules/duel/pitch.ts";
import { PITCH_STYLES, PITCH_TYPES, type PitchType } from "../../rules/duel/pitch-types.ts";
import { currentBatter, currentPitcher } from "../../rules/scorebook/matchup.ts";
import type { Hand } from "../../rules/teams/team.ts";
import type { Bench } from "./bench.ts";

/** The picture's units for a metre of break. */
const SCALE = 62;

/** The pitch's bend as the catcher sees it, drawn against a four-seam's path. */
function bendPicture(type: PitchType, hand: Hand): string {
  const { run, rise } = PITCH_STYLES[type];
  const x = Math.round(50 + SCALE * run * sideOf(hand));
  const y = Math.round(42 + SCALE * (PITCH_STYLES.fourSeam.rise - rise));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="none">
<rect x="16" y="26" width="68" height="68" rx="6" stroke="#a9bfd3" stroke-width="3"/>
<path d="M50 8Q50 ${y / 2} ${x} ${y}" stroke="#ffb627" stroke-width="7" stroke-linecap="round"/>
<circle cx="${x}" cy="${y}" r="10" fill="#fff4dc"/></svg>`;
}

function pitchList(bench: Bench, types: readonly PitchType[], at: List["at"]): List {
  const { hand } = currentPitcher(bench.fixture, bench.state.book);
  return list({
    at,
    label: "Pitches",
    columns: columnsFor(types.length),
    uprightColumns: 2,
    items: types.map((type) =>
      button({
        key: type,
        label: PITCH_STYLES[type].label,
        detail: `${PITCH_STYLES[type].mph} mph`,
        picture: bendPicture(type, hand),
        onPress() {
          bench.command("pitch", PITCH_TYPES.indexOf(type));
          bench.open(null);
        },
      })
    ),
  });
}

export function pitchMenu(bench: Bench): Scene {
  const { fixture, state: { book } } = bench;
  const count = `${book.balls}–${book.strikes}`;
  return scene("Pitch", {
    title: title("Choose your pitch"),
    status: status(`${count} to ${isolated(currentBatter(fixture, book).name)}`),
    pitches: pitchList(bench, currentPitcher(fixture, book).pitches, SHORT_BODY),
    dugout: button({
      at: [510, 890, 900, 160],
      label: "Dugout",
      onPress: () => bench.open({ name: "home" }),
    }),
  });
}

export function practiceMenu(bench: Bench): Scene {
  return scene("Practice", {
    title: title("Practise against"),
    pitches: pitchList(bench, PITCH_TYPES, BODY),
    ...footer(button({ label: "Done", back: true, onPress: () => bench.open(null) })),
  });
}
