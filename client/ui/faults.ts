/**
 * Tells the player of any uncaught error, and offers a reload. It uses the bare DOM and imports no
 * code, since whatever else the page has may be what failed.
 */

import "./faults.css";

/** Where a browser keeps its extensions' scripts. Their errors are not the page's. */
const EXTENSION = /\b([a-z-]+-extension|webkit-masked-url):\/\//;

/** Each is told once: an error in drawing comes again with every frame. */
const told = new Set<string>();

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(label: string, className: string, onPress: () => void): HTMLElement {
  const made = element("button", className, label);
  made.addEventListener("click", onPress);
  return made;
}

function tell(error: unknown, source = ""): void {
  const { message = String(error), stack = "" } = error instanceof Error ? error : {};
  if (EXTENSION.test(source + stack) || told.has(message)) return;
  // A page that is nothing but a notice of failure has said it already.
  if (document.querySelector(".fault, .notice > [role=alert] button")) return;
  told.add(message);

  const actions = element("div", "", button("Reload", "button primary", () => location.reload()));
  const card = element(
    "div",
    "fault card",
    element("h2", "", "Something went wrong"),
    element("p", "", "Reloading should mend it. If you are in a room, your place is kept."),
    element("small", "muted", message),
    actions,
  );
  card.setAttribute("role", "alert");
  if (document.getElementById("app")?.firstElementChild) {
    actions.append(button("Carry on", "button", () => card.remove()));
  }
  // Nothing outside a modal dialog could be pressed.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.append(card);
}

// An event with no error is another site's script, or a browser's warning about layout.
addEventListener("error", ({ error, filename }) => error && tell(error, filename));
addEventListener("unhandledrejection", ({ reason }) => tell(reason));
