import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ListedRoom } from "../../shared/protocol/entry.ts";
import { caller } from "../browser/identity.ts";
import { findListing } from "../games/registry.ts";
import { callApi } from "../net/api.ts";

export function OpenRooms(): JSX.Element | null {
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
