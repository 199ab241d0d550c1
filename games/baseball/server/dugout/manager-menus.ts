/** The dugout: the lineup, pinch-hitters and the bullpen. */

import { TICK } from "fieldhouse/rules";
import {
  type Button,
  button,
  footer,
  isolated,
  list,
  type Scene,
  scene,
  SHORT_BODY,
  status,
  title,
} from "fieldhouse/server";
import { isBetweenPitches } from "../../rules/match/orders.ts";
import { tiredness } from "../../rules/duel/pitch.ts";
import { PITCHER } from "../../rules/field.ts";
import { pitchingCell, readCount } from "../../rules/scorebook/counts.ts";
import {
  bench as benchOf,
  bullpen,
  canPinchHit,
  canRelieve,
  canSetOrder,
} from "../../rules/scorebook/lineup.ts";
import { currentBatter } from "../../rules/scorebook/matchup.ts";
import { type Batter, batterOf, pitcherOf } from "../../rules/teams/team.ts";
import type { Bench, Page } from "./bench.ts";

const HOME: Page = { name: "home" };
/** As many rows as the smallest phone has room for. */
const UPRIGHT_ROWS = 7;
/** On the scale of `tiredness`. */
const WORN_OUT = 0.5;

function page(name: string, note: string, items: Button[], columns: number, last: Button): Scene {
  const uprightColumns = items.length > UPRIGHT_ROWS ? 2 : 1;
  return scene(name, {
    title: title(name),
    status: status(note),
    choices: list({ at: SHORT_BODY, label: name, items, columns, uprightColumns }),
    ...footer(last),
  });
}

function back(bench: Bench): Button {
  return button({ label: "Done", back: true, onPress: () => bench.open(HOME) });
}

function hitting({ contact, power }: Batter): string {
  return `Contact ${contact} · Power ${power}`;
}

function pitcherCondition({ fixture, side, state, tuning }: Bench): string {
  const { posts, counts } = state.book.clubs[side];
  const pitcher = pitcherOf(fixture.teams[side], posts[PITCHER]);
  const pitches = readCount(counts, pitchingCell(posts[PITCHER], "pitches"));
  const tired = tiredness(pitcher, pitches, tuning);
  const condition = tired === 0 ? "fresh" : tired < WORN_OUT ? "tiring" : "worn out";
  return `${isolated(pitcher.name)} is ${condition}: ${pitches} pitches`;
}

function homeMenu(bench: Bench): Scene {
  const { state, side } = bench;
  const { book } = state;
  const held = state.timeOut > 0 && state.timeOutSide === side;
  const leadingTo = (name: Page["name"]) => ({ onPress: () => bench.open({ name }) });
  const pages = [
    button({
      label: "Lineup",
      detail: canSetOrder(book.clubs[side]) ? "Set the batting order" : "See the batting order",
      ...leadingTo("lineup"),
    }),
    button({
      label: "Pinch-hit",
      detail: book.batting === side
        ? `${benchOf(book.clubs[side]).length} on the bench`
        : "When you bat",
      enabled: canPinchHit(book, side),
      ...leadingTo("pinchHit"),
    }),
    button({
      label: "Change pitcher",
      detail: book.batting === side ? "When you pitch" : pitcherCondition(bench),
      enabled: canRelieve(book, side),
      ...leadingTo("relieve"),
    }),
  ];
  const note = held ? `Time out: ${Math.ceil(state.timeOut * TICK)} s` : "Play goes on meanwhile";
  return page(
    "Dugout",
    note,
    pages,
    3,
    button({ label: "Play ball", back: true, onPress: () => bench.open(null) }),
  );
}

function lineupMenu(bench: Bench, picked: number | undefined): Scene {
  const { fixture, state, side } = bench;
  const club = state.book.clubs[side];
  const open = canSetOrder(club);
  const places = club.order.map((player, place) => {
    const batter = batterOf(fixture.teams[side], player);
    return button({
      label: `${place + 1}. ${batter.name}`,
      detail: hitting(batter),
      selected: place === (open ? picked : club.due),
      enabled: open && isBetweenPitches(state),
      onPress() {
        if (picked !== undefined) bench.command("swap", picked, place);
        bench.open({ name: "lineup", picked: picked === undefined ? place : undefined });
      },
    });
  });
  const note = open ? "Pick two to swap them" : "The order is set once your first batter is done";
  return page("Lineup", note, places, 3, back(bench));
}

function substitute(bench: Bench, name: "pinchHit" | "relieve", player: number): Partial<Button> {
  const allowed = name === "pinchHit" ? canPinchHit : canRelieve;
  return {
    key: String(player),
    enabled: isBetweenPitches(bench.state) && allowed(bench.state.book, bench.side),
    onPress() {
      bench.command(name, player);
      bench.open(null);
    },
  };
}

function pinchHitMenu(bench: Bench): Scene {
  const { fixture, state: { book }, side } = bench;
  const players = benchOf(book.clubs[side]).map((player) => {
    const batter = batterOf(fixture.teams[side], player);
    const detail = `${hitting(batter)} · Speed ${batter.speed}`;
    return button({ label: batter.name, detail, ...substitute(bench, "pinchHit", player) });
  });
  const up = currentBatter(fixture, book);
  return page("Pinch-hit", `For ${isolated(up.name)}: ${hitting(up)}`, players, 2, back(bench));
}

function bullpenMenu(bench: Bench): Scene {
  const { fixture, state, side } = bench;
  const players = bullpen(state.book.clubs[side]).map((player) => {
    const { name, velocity, control, movement } = pitcherOf(fixture.teams[side], player);
    const detail = `Vel ${velocity} · Ctl ${control} · Mov ${movement}`;
    return button({ label: name, detail, ...substitute(bench, "relieve", player) });
  });
  return page("Bullpen", pitcherCondition(bench), players, 3, back(bench));
}

export function managerMenu(bench: Bench, shown: Page): Scene {
  switch (shown.name) {
    case "home":
      return homeMenu(bench);
    case "lineup":
      return lineupMenu(bench, shown.picked);
    case "pinchHit":
      return pinchHitMenu(bench);
    case "relieve":
      return bullpenMenu(bench);
  }
}
