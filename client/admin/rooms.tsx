import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomList, RoomSummary } from "../../shared/protocol/admin.ts";
import { counted } from "../../shared/text/words.ts";
import { findListing } from "../games/registry.ts";
import { callAdmin, useListing } from "./calls.ts";
import { Blank, Drastic, SearchField } from "./parts.tsx";

interface Picking {
  /** The operator has picked someone, to rename or ban. */
  onPick(playerId: string): void;
}

function RoomRow({ room, onPick }: Picking & { room: RoomSummary }): JSX.Element {
  const { code, game, phase, listed, people, devices } = room;
  return (
    <li class="records-entry">
      <b class="admin-code" translate={false}>{code}</b>
      <div class="records-who">
        <span class="records-crew">
          {findListing(game)?.card.title}
          <span class={phase === "playing" ? "records-tag gold" : "records-tag"}>{phase}</span>
          {listed && <span class="records-tag">public</span>}
          <small class="muted">{counted(devices, "device")}</small>
        </span>
        <span class="records-crew">
          {people.map(({ name, playerId }) =>
            playerId
              ? (
                <a key={name} href="#players" onClick={() => onPick(playerId)}>
                  <bdi>{name}</bdi>
                </a>
              )
              : <bdi key={name} class="muted">{name}</bdi>
          )}
        </span>
      </div>
      <Drastic
        label="Close"
        question={`Close room ${code}? Its match will count for nobody.`}
        work={() => callAdmin("DELETE", `rooms/${code}`)}
      />
    </li>
  );
}

export function Rooms({ onPick }: Picking): JSX.Element {
  const [search, setSearch] = useState("");
  const listing = useListing<RoomList>(`rooms?${new URLSearchParams({ search })}`, { live: true });
  const { rooms = [], total = 0 } = listing.value ?? {};
  return (
    <section id="rooms">
      <header>
        <h2>Rooms</h2>
        <span class="muted">
          {total > rooms.length ? `The ${rooms.length} busiest of ${total}` : `${total} open`}
        </span>
        <SearchField label="Room code" value={search} onChange={setSearch} />
      </header>
      {rooms.length === 0
        ? <Blank listing={listing} empty={search ? "No room has that code." : "No room is open."} />
        : (
          <ul class="records-list card">
            {rooms.map((room) => <RoomRow key={room.code} room={room} onPick={onPick} />)}
          </ul>
        )}
    </section>
  );
}
