import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { goTo } from "../browser/address.ts";
import { LISTINGS } from "../games/registry.ts";
import { isActivation } from "../input/events.ts";
import { GameShelf } from "./game-shelf.tsx";
import "./home.css";
import { lastDevice } from "../browser/preferences.ts";
import { JoinForm } from "../ui/join-form.tsx";
import { OpenRooms } from "./open-rooms.tsx";
import { RecoveryOffer } from "./recovery-offer.tsx";
import { WaysToPlay } from "./ways-to-play.tsx";

/** Space or Enter goes straight to `address`, as a gamepad's button does by the yellow link. */
function useOneButton(address: string): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.target !== document.body || !isActivation(event)) return;
      event.preventDefault();
      goTo(address);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [address]);
}

export function HomePage(): JSX.Element {
  const first = LISTINGS[0].card;
  useOneButton(`/play/${first.id}`);
  return (
    <>
      <section class="hero">
        <div class="bunting" aria-hidden="true" />
        <h1>
          Pick a sport. <em>Bring your friends.</em>
        </h1>
        <p class="muted">
          No app and no account. Send a link, or gather round a TV with your phones.
        </p>
        <div class="actions">
          <a class="button primary" href={`/play/${first.id}`}>
            Play {first.title}
            {lastDevice.value === "keyboard" && <kbd>Space</kbd>}
          </a>
          <a class="button" href={`/party/${first.id}`}>Party on this screen</a>
          <JoinForm />
        </div>
      </section>
      <GameShelf />
      <OpenRooms />
      <WaysToPlay game={first.id} />
      <RecoveryOffer />
    </>
  );
}
