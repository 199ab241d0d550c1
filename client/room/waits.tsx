/** What a room's page says while it has no connection. The socket keeps trying meanwhile. */

import type { JSX } from "preact";
import { Notice } from "../ui/notice.tsx";
import { useOverdue } from "../ui/use-overdue.ts";

const PATIENCE_SECONDS = 5;
const NO_ANSWER = "The server is not answering. Check your connection, or ask whoever runs it.";

export function Joining({ isConnected }: { isConnected: boolean }): JSX.Element {
  const isOverdue = useOverdue(PATIENCE_SECONDS);
  const why = isConnected
    ? "You are in, and the game is still downloading."
    : `${NO_ANSWER} This page keeps trying.`;
  return <Notice title="Joining the room…" busy>{isOverdue && why}</Notice>;
}

export function Reconnecting(): JSX.Element {
  const isOverdue = useOverdue(PATIENCE_SECONDS);
  return (
    <div class="veil" role="status">
      <div class="card">
        <h2>Reconnecting…</h2>
        <p>Your place is being kept.</p>
        {isOverdue && (
          <>
            <p class="muted">{NO_ANSWER}</p>
            <div class="actions">
              <a class="button" href="/">Home</a>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
