import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Handover } from "../../shared/protocol/identity.ts";
import { pagePath, showAddress } from "../browser/address.ts";
import { caller } from "../browser/identity.ts";
import { callApi } from "../net/api.ts";
import { HandoverQuestion } from "./handover.tsx";
import { Fault, useAction } from "./requests.tsx";
import "./records.css";
import "./recovery.css";

interface Found {
  code: string;
  handover: Handover;
}

/** A scanned code comes after the #. It is taken out, so that Back cannot show it to the next user. */
function takeScannedCode(): string {
  const code = location.hash.slice(1);
  if (code) showAddress(pagePath());
  return code;
}

function CodeForm({ onFound }: { onFound(found: Found): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const lookUp = useAction(async () => {
    const code = field.current!.value;
    onFound({ code, handover: await callApi(caller(), "POST", "recovery/preview", { code }) });
  });
  useEffect(() => {
    function lookUpScanned(): void {
      field.current!.value = takeScannedCode();
      if (field.current!.value) lookUp.run();
      else field.current!.focus();
    }
    lookUpScanned();
    addEventListener("hashchange", lookUpScanned);
    return () => removeEventListener("hashchange", lookUpScanned);
  }, []);

  return (
    <div class="records-notice card">
      <h1>Welcome back</h1>
      <p class="muted">Type your recovery code. Capitals, spaces and dashes do not matter.</p>
      <form
        class="recovery-form"
        onSubmit={(event) => {
          event.preventDefault();
          lookUp.run();
        }}
      >
        <input
          ref={field}
          class="field"
          aria-label="Recovery code"
          placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
          maxLength={500}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
        <button type="submit" class="button primary" disabled={lookUp.busy}>Find my player</button>
        <Fault action={lookUp} />
      </form>
      <p class="muted">
        No code? On a device that still knows you, open <a href="/me">My profile</a>{" "}
        and make one there.
      </p>
    </div>
  );
}

/** Where a recovery code is typed, or lands when it is scanned. */
export function RecoverPage(): JSX.Element {
  const [found, setFound] = useState<Found | null>(null);
  return (
    <div class="records">
      {found
        ? (
          <HandoverQuestion
            handover={found.handover}
            path="recovery/claim"
            proof={{ code: found.code }}
          />
        )
        : <CodeForm onFound={setFound} />}
    </div>
  );
}
