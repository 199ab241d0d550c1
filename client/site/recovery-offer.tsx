import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Belongings, hasSomethingToLose } from "../../shared/players/belongings.ts";
import { caller } from "../browser/identity.ts";
import { callApi } from "../net/api.ts";
import "./notes.css";
import { isSiteDataBlocked } from "../browser/storage.ts";
import { stored } from "../browser/stored.ts";

const ASK_AGAIN_MS = 14 * 24 * 60 * 60 * 1000;

/** Epoch ms. */
const declinedAt = stored("recoveryDeclinedAt", (kept) => typeof kept === "number" ? kept : 0);

/** Offers a recovery code to a player who has something to lose, and no code. */
export function RecoveryOffer(): JSX.Element | null {
  const isAtRisk = useSignal(false);
  const isWelcome = Date.now() - declinedAt.value > ASK_AGAIN_MS && !isSiteDataBlocked;
  useEffect(() => {
    if (!isWelcome) return;
    callApi<Belongings>(caller(), "GET", "me/belongings").then(
      (own) => isAtRisk.value = hasSomethingToLose(own) && !own.hasRecoveryCode,
      () => {},
    );
  }, []);

  if (!isWelcome || !isAtRisk.value) return null;
  return (
    <aside class="corner-note card" aria-label="Recovery code">
      <p>
        <b>Keep what you have earned.</b>{" "}
        If this browser forgets you, a recovery code brings you back.
      </p>
      <span class="actions">
        <button type="button" class="button" onClick={() => declinedAt.value = Date.now()}>
          Not now
        </button>
        <a class="button" href="/me#recovery">Get a recovery code</a>
      </span>
    </aside>
  );
}
