import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isLoopback } from "../../shared/addresses/loopback.ts";
import type { NewRecoveryCode } from "../../shared/protocol/identity.ts";
import { copyText } from "../browser/clipboard.ts";
import { sharedOrigin } from "../browser/shared-origin.ts";
import { caller } from "../browser/identity.ts";
import { callApi } from "../net/api.ts";
import { askFirst } from "../ui/ask-first.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { Fault, useAction } from "./requests.tsx";
import "./recovery.css";

const REPLACING = {
  title: "Replace the recovery code?",
  detail: "The old code stops working at once. Devices that have already used it play on.",
  yes: "Replace it",
  no: "Keep the old one",
};

function Ticket({ code }: NewRecoveryCode): JSX.Element {
  const [isCopied, setCopied] = useState<boolean | null>(null);
  const page = `${sharedOrigin()}/recover`;
  const isScannable = !isLoopback(new URL(page).hostname);
  return (
    <>
      <div class="recovery-ticket">
        <output aria-label="Recovery code" translate={false}>{code}</output>
        {/* A browser sends no server what follows the #. */}
        {isScannable && <QrCode text={`${page}#${code}`} />}
        <p>
          {isScannable ? "Scan it, or type it at" : "Type it at"}{" "}
          <b>{page.replace(/^https?:\/\//, "")}</b>
        </p>
      </div>
      <p class="muted">
        Write it down or take a picture now: it is shown only this once. Whoever has it can play as
        this player, so keep it to yourself.
      </p>
      <button type="button" class="button" onClick={() => copyText(code).then(setCopied)}>
        {isCopied ? "Copied" : "Copy the code"}
      </button>
      {isCopied === false && (
        <p role="status">This browser will not copy. Select the code instead.</p>
      )}
    </>
  );
}

interface Props {
  /** Whether this device's player has a code already. */
  exists: boolean;
  /** The words on the button that makes a first code. */
  label: string;
}

/** Makes or replaces the recovery code of this device's player, and shows it. */
export function RecoveryCode({ exists, label }: Props): JSX.Element {
  const [made, setMade] = useState<NewRecoveryCode | null>(null);
  const make = useAction(async () => setMade(await callApi(caller(), "POST", "me/recovery-code")));
  if (made) return <Ticket {...made} />;
  return (
    <>
      <button
        type="button"
        class={exists ? "button" : "button primary"}
        disabled={make.busy}
        onClick={exists ? () => askFirst(REPLACING, make.run) : make.run}
      >
        {exists ? "Replace the code…" : label}
      </button>
      <Fault action={make} />
    </>
  );
}
