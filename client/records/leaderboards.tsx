import type { ComponentChildren, JSX } from "preact";
import { useReducer } from "preact/hooks";
import {
  type Leaderboard,
  type Period,
  PERIODS,
  RATING_BOARD,
} from "../../shared/protocol/records.ts";
import { editionOf, optionsFrom } from "../../shared/sim/card.ts";
import { showAddress } from "../browser/address.ts";
import { LISTINGS } from "../games/registry.ts";
import { svgAddress } from "../ui/svg-address.ts";
import "../ui/choice.css";
import { boardAddress, type BoardChoice, readChoice } from "./board-choice.ts";
import { useAnswer, Waiting } from "./requests.tsx";
import { Standings } from "./standings.tsx";
import "./records.css";
import "./leaderboards.css";

const PERIOD_LABELS: Record<Period, string> = { day: "Today", week: "This week", all: "All time" };

interface Tab {
  label: ComponentChildren;
  address: string;
  chosen: boolean;
}

function Tabs(
  { name, tabs, go }: { name: string; tabs: Tab[]; go(address: string): void },
): JSX.Element {
  return (
    <div class={`choice records-tabs ${name.toLowerCase()}`} role="group" aria-label={name}>
      {tabs.map(({ label, address, chosen }, at) => (
        <button
          key={at}
          type="button"
          aria-pressed={chosen}
          onClick={() => go(address)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function isClosed({ board, edition }: BoardChoice): boolean {
  return edition < editionOf(board);
}

/** The latest first. Its address names no edition, so that a link to it stays the latest's. */
function editionTabs({ card, board, edition, withBots }: BoardChoice): Tab[] {
  const latest = editionOf(board);
  return Array.from({ length: latest }, (_, age) => ({
    label: age === 0 ? "Current rules" : `Edition ${latest - age}`,
    address: boardAddress(card.id, board?.id, {
      withBots,
      ...age > 0 && { edition: latest - age },
    }),
    chosen: latest - age === edition,
  }));
}

function Filters({ choice, go }: { choice: BoardChoice; go(address: string): void }): JSX.Element {
  const { card, board, period, withBots } = choice;
  const edition = isClosed(choice) ? choice.edition : undefined;
  const boardId = board?.id ?? RATING_BOARD;
  const games = LISTINGS.map(({ card: { id, title, art } }) => ({
    label: [<img key="art" src={svgAddress(art)} alt="" />, title],
    address: boardAddress(id),
    chosen: id === card.id,
  }));
  const boards = [...card.boards, { id: RATING_BOARD, label: "Rating", daily: false }].map((
    { id, label, daily },
  ) => ({
    label,
    address: boardAddress(card.id, id, { period: daily ? "day" : period, withBots }),
    chosen: id === boardId,
  }));
  const periods = PERIODS.map((other) => ({
    label: PERIOD_LABELS[other],
    address: boardAddress(card.id, boardId, { period: other, withBots }),
    chosen: other === period,
  }));
  const crews = [false, true].map((other) => ({
    label: other ? "With bots" : "People only",
    address: boardAddress(card.id, boardId, { period, withBots: other, edition }),
    chosen: other === withBots,
  }));
  return (
    <>
      <Tabs name="Game" tabs={games} go={go} />
      <div class="records-filters">
        {boards.length > 1 && <Tabs name="Board" tabs={boards} go={go} />}
        {editionOf(board) > 1 && <Tabs name="Edition" tabs={editionTabs(choice)} go={go} />}
        {!isClosed(choice) && <Tabs name="Period" tabs={periods} go={go} />}
        {board && <Tabs name="Crew" tabs={crews} go={go} />}
      </div>
    </>
  );
}

function EmptyBoard({ choice }: { choice: BoardChoice }): JSX.Element {
  const { card, board, withBots } = choice;
  const crew = withBots ? "with a bot on your side" : "with no bot on your side";
  if (isClosed(choice)) {
    return (
      <div class="records-notice card">
        <h2>No runs here</h2>
        <p class="muted">This edition closed without a run {withBots ? "with" : "free of"} bots.</p>
      </div>
    );
  }
  // A run with no bot in the crew needs a room that friends can join.
  const needsFriends = board && !withBots &&
    card.seating(optionsFrom(card, board.options)).perSide.min > 1;
  const address = board
    ? `/${needsFriends ? "host" : "play"}/${card.id}?${new URLSearchParams(board.options)}`
    : `/quick/${card.id}`;
  return (
    <div class="records-notice card">
      <h2>First place is free</h2>
      <p class="muted">
        {board
          ? `Finish “${board.label}” ${crew}, and your name goes here.`
          : `Play a quick match of ${card.title} against another person to get a rating.`}
      </p>
      <a class="button primary" href={address}>Go and play</a>
    </div>
  );
}

export function LeaderboardsPage(): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const choice = readChoice(location.search);
  const { card, board, period, withBots, edition } = choice;
  const filters = `period=${period}&bots=${withBots}&edition=${edition}`;
  const answer = useAnswer<Leaderboard>(
    `leaderboards/${card.id}/${board?.id ?? RATING_BOARD}?${filters}`,
  );

  function go(address: string): void {
    showAddress(address);
    redraw();
  }

  return (
    <div class="records">
      <h1>Leaderboards</h1>
      <Filters choice={choice} go={go} />
      {!answer.value
        ? <Waiting answer={answer} />
        : answer.value.entries.length === 0
        ? <EmptyBoard choice={choice} />
        : <Standings leaderboard={answer.value} board={board} />}
      <p class="records-footnote muted">
        {board
          ? "Each player's best, on the standard rules."
          : "Ratings come from quick matches between people."}
        {isClosed(choice) && " This edition is closed: the rules have changed since."}
        {board?.daily && !isClosed(choice) && " A paused run is not listed."}
        {period === "day" && " A new day starts at midnight UTC."}
        {period === "week" && " A new week starts on Monday, UTC."}
      </p>
    </div>
  );
}
