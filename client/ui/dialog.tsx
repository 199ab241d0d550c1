import { type ComponentChildren, render } from "preact";
import "./dialog.css";

/**
 * Shows a modal dialog. The browser keeps the focus inside it, closes it on Escape, and then
 * gives the focus back.
 */
export function showDialog(label: string, draw: (close: () => void) => ComponentChildren): void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  dialog.className = "dialog";
  dialog.ariaLabel = label;
  // The content fills the dialog, so a press on the dialog itself is on its backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && close());
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  render(draw(close), dialog);
  dialog.showModal();
}
