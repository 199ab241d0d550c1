/** What a screen shows between a cup's matches: the table, beside the vote or the draw. */

import type { JSX } from "preact";
import { TROPHY } from "../../../shared/art/trophy.ts";
import type { CupView } from "../../../shared/protocol/cup-view.ts";
import { findListing } from "../../games/registry.ts";
import { svgAddress } from "../../ui/svg-address.ts";
import { rejoinAs } from "../parts/address-bar.ts";
import { Invite } from "../parts/invite.tsx";
import type { RoomProps } from "../parts/props.ts";
import { Ballot } from "./ballot.tsx";
import "./board.css";
import { Draw } from "./draw.tsx";
import { Table } from "./table.tsx";

/** A slot for each event, which gets its game's picture once that is chosen. */
function Programme({ cup }: { cup: CupView }): JSX.Element {
  const slots = Array.from({ length: Math.max(cup.length, cup.games.length) }, (_, event) => {
    const card = findListing(cup.games[event])?.card;
    return (
      <li key={event}>{card ? <img src={svgAddress(card.art)} alt={card.title} /> : event + 1}</li>
    );
  });
  return <ol class="cup-programme" aria-label="Events">{slots}</ol>;
}

function captionOf({ party }: RoomProps, { ballot, isDecider, table }: CupView): [string, string] {
  const { card } = findListing(party.game)!;
  if (!ballot) {
    const stages = Object.entries(card.options).filter(([, { voted }]) => voted)
      .map(([name, { choices }]) => choices.find(({ id }) => id === party.options[name])?.label);
    return [card.title, stages.join(" · ") || card.tagline];
  }
  const title = `Vote for a ${ballot.subject.toLowerCase()}`;
  if (ballot.option !== null) return [title, `${card.title} is next`];
  const level = table.filter(({ place }) => place === 0).length;
  return [
    title,
    isDecider ? `${level} are level at the top, and play for the cup` : "Most votes wins",
  ];
}

export function Board(props: RoomProps & { cup: CupView }): JSX.Element {
  const { party, welcome, cup } = props;
  const [title, note] = captionOf(props, cup);
  return (
    <div class="cup card">
      <header>
        <img src={svgAddress(TROPHY)} alt="" />
        <div>
          <p>Fieldhouse Cup</p>
          <h1>{cup.heading}</h1>
        </div>
        <Programme cup={cup} />
        <Invite {...props} />
      </header>
      <Table rows={cup.table} people={party.people} />
      <section class="cup-next" data-step={cup.step}>
        <header>
          <div role="status">
            <h2>{title}</h2>
            <p class="muted">{note}</p>
          </div>
          {cup.secondsLeft !== null && <b class="cup-clock" role="timer">{cup.secondsLeft}</b>}
        </header>
        {cup.ballot
          ? <Ballot party={party} ballot={cup.ballot} />
          : <Draw party={party} heats={cup.heats} />}
        {welcome.role === "spectator" && (
          <button
            type="button"
            class="button primary"
            onClick={() => rejoinAs("player")}
          >
            Join in
          </button>
        )}
      </section>
    </div>
  );
}
