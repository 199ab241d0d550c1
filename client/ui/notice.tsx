import type { ComponentChildren, JSX } from "preact";
import "./site.css";

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Ways on, before the one that leads home. */
  actions?: ComponentChildren;
  retry?: boolean;
  busy?: boolean;
  /** Nothing has gone wrong, so a screen reader need not be interrupted. */
  calm?: boolean;
}

/** A whole page that says what is going on, and what to do next. */
export function Notice({ title, children, actions, retry, busy, calm }: Props): JSX.Element {
  return (
    <main class="notice">
      <div class="card" role={busy || calm ? "status" : "alert"}>
        <img class={busy ? "bouncing" : ""} src="/icon.svg" alt="" width={72} height={72} />
        <h1>{title}</h1>
        {children && <p>{children}</p>}
        <div class="actions">
          {actions}
          {retry && (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              Try again
            </button>
          )}
          <a class={actions || retry || busy ? "button" : "button primary"} href="/">Home</a>
        </div>
      </div>
    </main>
  );
}
