import type { JSX } from "preact";
import { type Card, optionsFrom } from "../../shared/sim/card.ts";
import { BOT_LEVELS } from "../../shared/sim/game.ts";
import { type Listing, LISTINGS } from "../games/registry.ts";
import { blurIfClicked } from "../input/events.ts";
import { Choice } from "../ui/choice.tsx";
import { GamePicture } from "./game-picture.tsx";
import "./game-shelf.css";
import { otherWays } from "./other-ways.ts";
import { botLevel } from "../browser/preferences.ts";

function mostPlayers(card: Card): number {
  const { sides, perSide } = card.seating(optionsFrom(card, card.versus));
  return sides.max * perSide.max;
}

function GameCard(listing: Listing): JSX.Element {
  const { card, pages = [] } = listing;
  const { id, title } = card;
  return (
    <article class="game card">
      <a class="art" href={`/play/${id}`} aria-label={`Play ${title}`}>
        <GamePicture {...listing} />
        <span class="button primary" aria-hidden="true">Play</span>
      </a>
      <div class="about">
        <h3>{title}</h3>
        <small>1–{mostPlayers(card)} players</small>
        <p class="muted">{card.tagline}</p>
      </div>
      <div class="modes">
        {otherWays(card).map(({ label, blurb, options }) => (
          <a key={label} title={blurb} href={`/play/${id}?${new URLSearchParams(options)}`}>
            {label}
          </a>
        ))}
      </div>
      <div class="ways">
        <a class="button" href={`/host/${id}`} aria-label={`${title} with friends`}>With friends</a>
        <a class="button" href={`/quick/${id}`} aria-label={`${title} quick match`}>Quick match</a>
      </div>
      <div class="extras">
        {pages.filter(({ label }) => label).map(({ path, label }) => (
          <a key={path} href={`/games/${id}/${path}`}>{label}</a>
        ))}
        <a href={`/leaderboards?game=${id}`} aria-label={`${title} records`}>Records</a>
      </div>
    </article>
  );
}

/** Every game, each one press from a match with bots of the chosen level. */
export function GameShelf(): JSX.Element {
  return (
    <section class="shelf">
      <header>
        <h2>Games</h2>
        <div class="levels">
          <span class="muted" aria-hidden="true">Bots</span>
          <Choice
            label="Bots' level"
            chosen={botLevel}
            choices={BOT_LEVELS.map((id) => [id, id])}
            onPress={blurIfClicked}
          />
        </div>
      </header>
      <div class="games">
        {LISTINGS.map((listing) => <GameCard key={listing.card.id} {...listing} />)}
      </div>
    </section>
  );
}
