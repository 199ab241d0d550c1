/** The parts that every game's HUD is made of. */

import { type ComponentChildren, type JSX, toChildArray } from "preact";
import { SIDES } from "../../shared/art/sides.ts";
import type { DeviceKind } from "../../shared/sim/controls.ts";
import { seatsOf } from "../../shared/sim/game.ts";
import type { Cast } from "../games/contract.ts";
import { nameControls } from "../input/names.ts";
import { Sentence } from "../ui/verbatim.tsx";
import "./hud.css";

/** The names of those who play for a side. */
export function sideNames({ setup, labels }: Omit<Cast, "ownSeats">, side: number): string {
  const names = seatsOf(setup, side).map((seat) => labels[seat].name);
  return names.length > 2 ? `Team ${SIDES[side].name}` : names.join(" & ");
}

/** One plate a side, top centre. `children` go on a small line below. */
export function Scoreboard(
  { cast, scores, children }: {
    cast: Cast;
    scores: readonly (number | string)[];
    children?: ComponentChildren;
  },
): JSX.Element {
  return (
    <div class="scoreboard">
      <div
        class="plates"
        data-sides={scores.length}
        style={{ "--half": Math.ceil(scores.length / 2) }}
      >
        {scores.map((score, side) => (
          <div class="plate" key={side} style={{ "--side": SIDES[side].hex }}>
            <span class="mark" aria-hidden="true">{SIDES[side].mark}</span>
            <bdi class="who">{sideNames(cast, side)}</bdi>
            <b class="score" key={score}>{score}</b>
          </div>
        ))}
      </div>
      {children && <div class="note">{children}</div>}
    </div>
  );
}

/** A big call across the middle. Give it a `key` that changes with each call. */
export function Banner(
  { side, detail, children }: { side?: number; detail?: string; children: ComponentChildren },
): JSX.Element {
  return (
    <div
      class="banner"
      role="status"
      style={side === undefined ? {} : { "--side": SIDES[side].hex }}
    >
      <strong data-mark={side === undefined ? undefined : SIDES[side].mark}>{children}</strong>
      {detail && (
        <bdi translate>
          <Sentence text={detail} />
        </bdi>
      )}
    </div>
  );
}

/**
 * One step of a lesson, above the shell's hint. Its text may hold the placeholders of a hint, which
 * are filled in for `device`: the learner's, from `Frame.deviceOf`.
 */
export function Lesson(
  { device, children }: { device?: DeviceKind; children: ComponentChildren },
): JSX.Element {
  const named = toChildArray(children).map((part) =>
    typeof part === "string" ? nameControls(part, device) : part
  );
  return <p class="lesson" role="status">{named}</p>;
}
