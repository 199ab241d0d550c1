import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Card, optionsFrom } from "../../shared/sim/card.ts";
import { caller } from "../browser/identity.ts";
import { findListing } from "../games/registry.ts";
import { findQuickMatch } from "../net/entry.ts";
import { goToQuickMatch, isBackInQueue } from "../room/back-to-queue.ts";
import { Notice } from "../ui/notice.tsx";

const BOT_OFFER_SECONDS = 10;

/** The wait for strangers. `?pairs` waits for two a side. */
export function QuickPage({ card }: { card: Card }): JSX.Element {
  const seconds = useSignal(0);
  const fault = useSignal<string | null>(null);
  const pairs = new URLSearchParams(location.search).has("pairs");
  const isReturning = isBackInQueue();
  const hasTeams = card.seating(optionsFrom(card, card.versus)).perSide.max > 1;

  useEffect(() => {
    void findListing(card.id)!.load();
    findQuickMatch(caller(), card.id, pairs ? 2 : 1, isReturning).then(
      goToQuickMatch,
      (error: Error) => fault.value = error.message,
    );
    const timer = setInterval(() => seconds.value++, 1000);
    return () => clearInterval(timer);
  }, []);

  if (fault.value) return <Notice title="No match was found" retry>{fault.value}</Notice>;
  const offersBot = seconds.value >= BOT_OFFER_SECONDS;
  const actions = (
    <>
      {offersBot && (
        <a class="button primary" href={`/play/${card.id}?${new URLSearchParams(card.versus)}`}>
          Play a bot instead
        </a>
      )}
      {hasTeams && (
        <a class="button" href={pairs ? "?" : "?pairs"}>{pairs ? "One" : "Two"} a side</a>
      )}
    </>
  );
  return (
    <Notice
      title={`Finding ${pairs ? "three players" : "an opponent"} for ${card.title}`}
      actions={actions}
      busy
    >
      {isReturning && "Someone in your match never came. You have kept your place in the queue. "}
      {offersBot
        ? "Nobody else is waiting just now. Keep waiting, or play a bot."
        : "Looking for someone near your rating. The search widens as you wait."}
    </Notice>
  );
}
