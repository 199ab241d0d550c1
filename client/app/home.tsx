import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ListedRoom } from "../../shared/protocol/entry.ts";
import { BOT_LEVELS } from "../../shared/sim/game.ts";
import { findListing, type Listing, LISTINGS } from "../games/registry.ts";
import { connectedGamepads } from "../input/gamepads.ts";
import { callApi } from "../net/api.ts";
import "./home.css";
import { caller } from "./identity.ts";
import { JoinForm } from "./join-form.tsx";
import { botLevel, lastDevice } from "./preferences.ts";
import { svgAddress } from "./svg-address.ts";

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

function GameCard({ card, pages = [] }: Listing): JSX.Element {
  const { id, title } = card;
  return (
    <article class="game card">
      <a class="art" href={`/play/${id}`} aria-label={`Play ${title}`}>
        <img src={svgAddress(card.art)} alt="" width={160} height={100} />
        <span class="button primary" aria-hidden="true">Play</span>
      </a>
      <h3>{title}</h3>
      <p class="muted">{card.tagline}</p>
      <div class="ways">
        <a class="button" href={`/host/${id}`} aria-label={`${title} with friends`}>With friends</a>
        <a class="button" href={`/quick/${id}`} aria-label={`${title} quick match`}>Quick match</a>
        {card.boards.filter(({ daily }) => daily).map(({ label, options }) => (
          <a class="button" key={label} href={`/play/${id}?${new URLSearchParams(options)}`}>
            {label}
          </a>
        ))}
        {pages.filter(({ label }) => label).map(({ path, label }) => (
          <a class="button" key={path} href={`/games/${id}/${path}`}>{label}</a>
        ))}
      </div>
    </article>
  );
}

function OpenRooms(): JSX.Element | null {
  const rooms = useSignal<ListedRoom[]>([]);
  useEffect(() => {
    // The page is whole without this list.
    callApi<ListedRoom[]>(caller(), "GET", "rooms").then((list) => rooms.value = list, () => {});
  }, []);
  if (rooms.value.length === 0) return null;
  return (
    <section class="open-rooms">
      <h2>Open rooms</h2>
      {rooms.value.map(({ code, game, host, people, playing }) => (
        <div class="card" key={code}>
          <p>
            <b>{findListing(game)?.card.title}</b> with <bdi>{host}</bdi>
            <span class="muted">· {people} here · {playing ? "playing" : "in the lobby"}</span>
          </p>
          <a class="button" href={`/${code}?as=spectator`}>Watch</a>
          <a class="button primary" href={`/${code}?as=player`}>Join</a>
        </div>
      ))}
    </section>
  );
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
      <OpenRooms />
      <div class="games-head">
        <h2>Games</h2>
        <div class="levels" role="group" aria-label="Bots' level">
          <span class="muted">Bots</span>
          {BOT_LEVELS.map((level) => (
            <button
              type="button"
              key={level}
              aria-pressed={botLevel.value === level}
              onClick={() => botLevel.value = level}
            >
              {level}
            </button>
          ))}
        </div>
      </div>
      <section class="games">
        {LISTINGS.map((listing) => <GameCard key={listing.card.id} {...listing} />)}
      </section>
    </>
  );
}
