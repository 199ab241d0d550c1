/** What a key or a click is meant for. */

/** Whether it is one of the browser's or the system's own combinations. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether it is a key that presses the focused button. */
export function isActivation({ code }: KeyboardEvent): boolean {
  return /^(Space|(Numpad)?Enter)$/.test(code);
}

/** A clicked button gives up the focus, or Space would press it again. One pressed by key keeps it. */
export function blurIfClicked({ currentTarget, detail: clicks }: MouseEvent): void {
  if (clicks > 0) (currentTarget as HTMLElement).blur();
}
