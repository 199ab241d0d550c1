/** What only a player can do on their own page: rename, recover, move, export and delete. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Belongings } from "../../shared/players/belongings.ts";
import { TRANSFER_MINUTES } from "../../shared/protocol/records.ts";
import { caller } from "../browser/identity.ts";
import { sharedOrigin } from "../browser/shared-origin.ts";
import { callApi, fetchText } from "../net/api.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { RecoveryCode } from "./recovery-code.tsx";
import { Fault, useAction, useAnswer } from "./requests.tsx";

export function RenameForm({ name, onDone }: { name: string; onDone(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const rename = useAction(async () => {
    const typed = field.current!.value;
    // Saving the name that the form opened with would undo a rename made elsewhere since.
    if (typed !== name) await callApi(caller(), "PUT", "me/name", { name: typed });
    onDone();
  });
  useEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, []);
  return (
    <form
      class="records-row"
      onSubmit={(event) => {
        event.preventDefault();
        rename.run();
      }}
    >
      <input ref={field} class="field" aria-label="Your name" defaultValue={name} dir="auto" />
      <button type="submit" class="button primary" disabled={rename.busy}>Save</button>
      <button type="button" class="button" onClick={onDone}>Cancel</button>
      <Fault action={rename} />
    </form>
  );
}

function Recovery(): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const answer = useAnswer<Belongings>("me/belongings");
  const exists = answer.value?.hasRecoveryCode;
  useEffect(() => {
    if (location.hash === "#recovery") card.current!.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div ref={card} class="card recovery-card">
      <h3>Recovery code</h3>
      <p class="muted">
        {exists
          ? "You have a code, which brings you back on any device. If you have lost it, or someone else has seen it, replace it."
          : "A code to write down or scan. It brings you back on any device, even if this one is lost or wiped."}
      </p>
      {exists !== undefined && <RecoveryCode exists={exists} label="Make a recovery code" />}
      {answer.error && <p class="records-fault">{answer.error.message}</p>}
      <a href="/recover">Played before? Enter your code</a>
    </div>
  );
}

function Move(): JSX.Element {
  const [link, setLink] = useState<string | null>(null);
  const offer = useAction(async () => {
    const { token } = await callApi<{ token: string }>(caller(), "POST", "transfers");
    setLink(`${sharedOrigin()}/move/${token}`);
  });
  useEffect(() => {
    const expiry = setTimeout(() => setLink(null), TRANSFER_MINUTES * 60_000);
    return () => clearTimeout(expiry);
  }, [link]);
  return (
    <div class="card">
      <h3>Move to another device</h3>
      <p class="muted">
        {link
          ? `Scan this on the other device, or open the link there. It works once, for ${TRANSFER_MINUTES} minutes. Whoever opens it becomes you, so keep it to yourself.`
          : "There is no password: this browser is your key. A one-time link gives another device your name, look, ratings and history."}
      </p>
      {link && <QrCode text={link} />}
      {link && (
        <input
          class="field"
          aria-label="Your one-time link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <button type="button" class="button" disabled={offer.busy} onClick={offer.run}>
        {link ? "Make a new link" : "Make a link"}
      </button>
      <Fault action={offer} />
    </div>
  );
}

async function downloadData(): Promise<void> {
  const text = await fetchText(caller(), "GET", "me/export");
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "fieldhouse-player.json" }).click();
  URL.revokeObjectURL(href);
}

function Data({ onDeleted }: { onDeleted(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const download = useAction(downloadData);
  const erase = useAction(async () => {
    await callApi(caller(), "DELETE", "me");
    onDeleted();
  });
  return (
    <div class="card">
      <h3>{isAsking ? "Delete everything?" : "Your data"}</h3>
      <p class="muted" aria-live="polite">
        {isAsking
          ? "Your ratings, bests and history go for good, on all your devices, and your name is taken out of rooms and shared replays. This cannot be undone."
          : "Take a copy of all that this server keeps about you, or have it erased."}
      </p>
      {isAsking
        ? (
          <div key="asking" class="records-row">
            <button type="button" class="button" onClick={() => setAsking(false)}>Keep it</button>
            <button type="button" class="button danger" disabled={erase.busy} onClick={erase.run}>
              Delete for good
            </button>
          </div>
        )
        : (
          <div class="records-row">
            <button type="button" class="button" disabled={download.busy} onClick={download.run}>
              Download
            </button>
            <button type="button" class="button" onClick={() => setAsking(true)}>Delete…</button>
          </div>
        )}
      <Fault action={isAsking ? erase : download} />
    </div>
  );
}

export function Account({ onDeleted }: { onDeleted(): void }): JSX.Element {
  return (
    <section id="account">
      <h2>Devices and data</h2>
      <div class="records-cards records-account">
        <Recovery />
        <Move />
        <Data onDeleted={onDeleted} />
      </div>
    </section>
  );
}
