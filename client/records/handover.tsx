/** The question that comes before a device becomes another player, by a link or by a code. */

import type { JSX } from "preact";
import type { Belongings } from "../../shared/players/belongings.ts";
import type { Handover } from "../../shared/protocol/identity.ts";
import type { PublicPlayer } from "../../shared/protocol/records.ts";
import { counted } from "../../shared/text/words.ts";
import { goTo } from "../browser/address.ts";
import { caller } from "../browser/identity.ts";
import { findListing } from "../games/registry.ts";
import { callApi } from "../net/api.ts";
import { PlayerName, Portrait } from "./people.tsx";
import { RecoveryCode } from "./recovery-code.tsx";
import { Fault, useAction } from "./requests.tsx";
import "./records.css";

function linesOf({ matchCount, ratedGames, bestCount, saved }: Belongings): string[] {
  return [
    "Their name, look and settings",
    ...matchCount > 0 ? [`A history of ${counted(matchCount, "match", "matches")}`] : [],
    ...ratedGames.map((game) => `A rating in ${findListing(game)?.card.title ?? game}`),
    ...bestCount > 0 ? [counted(bestCount, "personal best")] : [],
    ...saved,
  ];
}

function Losses({ player, losses }: { player: PublicPlayer; losses: Belongings }): JSX.Element {
  return (
    <section class="recovery-losses">
      <h2>
        This device would lose <PlayerName player={player} />
      </h2>
      <ul>{linesOf(losses).map((line, at) => <li key={at}>{line}</li>)}</ul>
      <p class="muted">
        The two players are not merged. {losses.hasRecoveryCode
          ? "This one has a recovery code, which brings all of it back. Check that you still have it."
          : "A recovery code brings all of this back, here or on any device."}
      </p>
      <RecoveryCode exists={losses.hasRecoveryCode} label="Get their recovery code first" />
    </section>
  );
}

interface Props {
  handover: Handover;
  /** The call that goes ahead, and its body. */
  path: string;
  proof: unknown;
}

export function HandoverQuestion({ handover, path, proof }: Props): JSX.Element {
  const { incoming, replaced, losses } = handover;
  const claim = useAction(async () => {
    await callApi(caller(), "POST", path, proof);
    // A full load, so that nothing on the page goes on as the player from before.
    goTo("/me", { replace: true });
  });
  return (
    <div class="records-notice card">
      <Portrait character={incoming.character} />
      <h1>
        <PlayerName player={incoming} />
      </h1>
      <p class="muted">Is this you? Your name, look, ratings and history will follow you here.</p>
      {replaced && losses && <Losses player={replaced} losses={losses} />}
      <div class="records-row">
        <button
          type="button"
          class={replaced ? "button" : "button primary"}
          disabled={claim.busy}
          onClick={claim.run}
        >
          Yes, play as me here
        </button>
        <a class="button" href="/">No</a>
      </div>
      <Fault action={claim} />
    </div>
  );
}
