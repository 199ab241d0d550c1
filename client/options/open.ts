export const OPTIONS_LABEL = "Controls and sound";
/** A gamepad, as strokes in a 24 × 24 box. */
export const OPTIONS_ICON =
  "M7 6.5h10a5.5 5.5 0 1 1-3.8 9.5h-2.4A5.5 5.5 0 1 1 7 6.5M7 10v4M5 12h4M16 13v.1M18.2 11v.1";

/** The dialog is downloaded when it is first opened. */
export function openOptions(): void {
  void import("./options.tsx").then(({ showOptions }) => showOptions());
}
