/** Works a page's controls without a pointer: moves the focus by where things are, and presses. */

import type { Direction } from "./bindings.ts";
import { nearest } from "./nearest.ts";

const CONTROLS = ":is(a[href], button, input, select, textarea, summary)" +
  ":not(:disabled, [tabindex='-1'])";
/** A slider crosses its range in at most this many steps. */
const MOST_STEPS = 40;
/** With nothing further to focus, up and down scroll by this share of the window. */
const SCROLL_SHARE = 0.4;

export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

/** The same as `checkVisibility`, which Safari has only from 17.4. */
function isVisible(element: HTMLElement): boolean {
  const isFolded = element.closest("details:not([open]) > :not(summary)") !== null;
  return !isFolded && element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === "visible";
}

function shown(selector: string): HTMLElement[] {
  return [...(openDialog() ?? document).querySelectorAll<HTMLElement>(selector)]
    .filter(isVisible);
}

export function focusedControl(): HTMLElement | null {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(CONTROLS)
    ? activeElement
    : null;
}

/** Where the focus starts: a menu's yellow button, or else the page's. */
function firstControl(): HTMLElement | undefined {
  return [".scene .primary:enabled", ".scene button:enabled", `.primary${CONTROLS}`, CONTROLS]
    .flatMap(shown)[0];
}

function focus(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Tells the page of a value that a script has set, as the browser does of a user's. */
export function reportEdit(control: HTMLElement): void {
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Steps a slider, a number or a list. False if the control is none of them. */
function adjust(control: HTMLElement, by: 1 | -1): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && /^(range|number)$/.test(control.type)) {
    const steps = (Number(control.max) - Number(control.min)) / (Number(control.step) || 1);
    if (control.step === "any") control.valueAsNumber += by * steps / MOST_STEPS;
    else control.stepUp(by * Math.max(Math.ceil(steps / MOST_STEPS), 1));
  } else return false;
  reportEdit(control);
  return true;
}

export function move(direction: Direction): void {
  const from = focusedControl();
  if (!from) return focus(firstControl());
  const sideways = direction === "left" || direction === "right";
  // A list is stepped by a press, so that the focus can pass along a row of them.
  if (sideways && !from.matches("select") && adjust(from, direction === "right" ? 1 : -1)) return;

  const others = shown(CONTROLS).filter((control) => control !== from);
  const boxes = others.map((control) => control.getBoundingClientRect());
  const next = others[nearest(from.getBoundingClientRect(), boxes, direction)];
  if (next) focus(next);
  else if (!sideways) scrollBy(0, (direction === "up" ? -1 : 1) * SCROLL_SHARE * innerHeight);
}

/** Presses the focused control, or with none the yellow button. */
export function press(): void {
  const control = focusedControl() ?? shown(`.primary${CONTROLS}`)[0];
  if (!control) return focus(firstControl());
  if (
    control instanceof HTMLInputElement && /^(text|search)$/.test(control.type) && !control.readOnly
  ) {
    void import("./letter-board.tsx").then(({ openLetterBoard }) => openLetterBoard(control));
  } else if (control.matches("select")) adjust(control, 1);
  else control.click();
}

/** Closes a dialog, or presses the way back that the page has marked. False if there is neither. */
export function goBack(): boolean {
  const dialog = openDialog();
  const way = shown("[data-back]:enabled").at(-1);
  if (dialog) dialog.close();
  else way?.click();
  return Boolean(dialog ?? way);
}
