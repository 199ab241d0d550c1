import type { JSX } from "preact";
import type { TransferOffer } from "../../shared/protocol/records.ts";
import { caller } from "../app/identity.ts";
import { callApi } from "../net/api.ts";
import { PlayerName, Portrait } from "./people.tsx";
import { Fault, useAction, useAnswer, Waiting } from "./requests.tsx";
import "./records.css";

function Offer({ token, incoming, replaced }: TransferOffer & { token: string }): JSX.Element {
  const claim = useAction(async () => {
    await callApi(caller(), "POST", "transfers/claim", { token });
    // A full load, so that nothing on the page goes on as the player from before.
    location.replace("/me");
  });
  return (
    <div class="records-notice card">
      <Portrait character={incoming.character} />
      <h1>
        <PlayerName player={incoming} />
      </h1>
      <p class="muted">Is this you? Your name, look, ratings and history will follow you here.</p>
      {replaced && (
        <p class="records-fault">
          This device now plays as{" "}
          <b>
            <PlayerName player={replaced} />
          </b>, and will lose that player. To download, delete or move them first,{" "}
          <a href="/me">open their page</a>.
        </p>
      )}
      <div class="records-row">
        <button type="button" class="button primary" disabled={claim.busy} onClick={claim.run}>
          Yes, play as me here
        </button>
        <a class="button" href="/">No</a>
      </div>
      <Fault action={claim} />
    </div>
  );
}

/** Where a one-time link lands. It asks first, so that a chat's link preview cannot use it up. */
export function TransferPage({ token }: { token: string }): JSX.Element {
  const answer = useAnswer<TransferOffer>("transfers/preview", { token });
  return (
    <div class="records">
      {answer.value ? <Offer token={token} {...answer.value} /> : <Waiting answer={answer} />}
    </div>
  );
}
