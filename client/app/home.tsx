import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LISTINGS } from "../games/registry.ts";
import { connectedGamepads } from "../input/gamepads.ts";
import { GameShelf } from "./game-shelf.tsx";
import "./home.css";
import { JoinForm } from "./join-form.tsx";
import { OpenRooms } from "./open-rooms.tsx";
import { lastDevice } from "./preferences.ts";
import { WaysToPlay } from "./ways-to-play.tsx";

const GAMEPAD_POLL_MS = 30;

/** The one button, on a keyboard or a gamepad, goes straight to `address`. */
function useOneButton(address: string): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.target !== document.body || !/^(Space|(Numpad)?Enter)$/.test(event.code)) return;
      event.preventDefault();
      location.assign(address);
    };
    const poll = setInterval(() => {
      if (!connectedGamepads().some((pad) => pad.buttons.some(({ pressed }) => pressed))) return;
      clearInterval(poll);
      location.assign(address);
    }, GAMEPAD_POLL_MS);
    addEventListener("keydown", onKey);
    return () => {
      clearInterval(poll);
      removeEventListener("keydown", onKey);
    };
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
    </>
  );
}
