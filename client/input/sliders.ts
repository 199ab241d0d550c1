/**
 * Keeps a scroll that starts on a slider from moving it. A browser moves a slider as soon as a
 * finger lands, so that is undone, and kept from the page, until the finger slides sideways or taps.
 */

import { reportEdit } from "./focus.ts";
import { ignoresPointer } from "./presses.ts";

/** How far sideways a finger goes before it is taken to be sliding. */
const SLIDE_PX = 8;

interface Hold {
  slider: HTMLInputElement;
  landing: PointerEvent;
  valueBefore: string;
  /** Where the browser would have put it. */
  valueWanted: string;
  /** The finger is scrolling, or is the second half of a double press. */
  isRefused: boolean;
}

let hold: Hold | null = null;

function onPointerDown(landing: PointerEvent): void {
  const slider = landing.target;
  hold = null;
  if (landing.pointerType === "mouse") return;
  if (!(slider instanceof HTMLInputElement) || slider.type !== "range") return;
  const { value } = slider;
  hold = { slider, landing, valueBefore: value, valueWanted: value, isRefused: ignoresPointer() };
}

function holdBack(event: Event): void {
  if (event.target !== hold?.slider) return;
  if (event.type === "input") hold.valueWanted = hold.slider.value;
  hold.slider.value = hold.valueBefore;
  event.stopPropagation();
}

function onPointerMove({ clientX, clientY }: PointerEvent): void {
  if (!hold || hold.isRefused) return;
  const across = Math.abs(clientX - hold.landing.clientX);
  const down = Math.abs(clientY - hold.landing.clientY);
  if (across > SLIDE_PX && across > down) hold = null;
}

function onPointerUp(): void {
  if (!hold || hold.isRefused) return;
  const { slider, valueBefore, valueWanted } = hold;
  hold = null;
  if (valueWanted === valueBefore) return;
  slider.value = valueWanted;
  reportEdit(slider);
}

/** The browser has taken the finger for a scroll. */
function onPointerCancel(): void {
  if (hold) hold.isRefused = true;
}

/** The browser's last word on the slider comes just after this event. */
function onTouchEnd(): void {
  const ended = hold;
  setTimeout(() => {
    if (hold === ended) hold = null;
  });
}

/** Call it once for the page, after `watchPresses`. */
export function watchSliders(): void {
  const first = { capture: true, passive: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointermove", onPointerMove, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("pointercancel", onPointerCancel, first);
  for (const type of ["input", "change"]) addEventListener(type, holdBack, first);
  for (const type of ["touchend", "touchcancel"]) addEventListener(type, onTouchEnd, first);
}
