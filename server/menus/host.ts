/** The host's options, and the two pages behind them: bots, and removing someone. */

import { portrait } from "../../shared/art/portrait.ts";
import { SIDES } from "../../shared/art/sides.ts";
import { TROPHY } from "../../shared/art/trophy.ts";
import { BOT_LEVELS } from "../../shared/sim/game.ts";
import { capitalised } from "../../shared/text/words.ts";
import { lineupOf, seatingOf } from "../party/lineup.ts";
import { gameOf, isChoosing, isPresent } from "../party/queries.ts";
import { BODY, footer, title } from "../scenes/page-parts.ts";
import { type Button, button, list, type Scene, scene, text, toggle } from "../scenes/scene.ts";
import { ICONS } from "./icons.ts";
import { optionLink } from "./links.ts";
import { doing, done, type Menu, opening, type Page, type PageNamed } from "./menu.ts";

const HOST: Page = { name: "host" };

const ROOM_SETTINGS = [
  { setting: "locked", label: "Lock the room" },
  { setting: "codeHidden", label: "Hide the code" },
  { setting: "listed", label: "List publicly" },
] as const;

export function hostMenu(menu: Menu): Scene {
  const { party } = menu;
  const between = isChoosing(party);
  const endCup = button({
    label: "End the cup",
    picture: TROPHY,
    key: "endCup",
    ...opening(menu, { name: "endCup" }),
  });
  const items = [
    ...(party.cup ? [endCup] : []),
    ...(between ? optionLinks(menu) : []),
    button({
      label: "Bots",
      detail: capitalised(party.botLevel),
      picture: ICONS.bot,
      key: "bots",
      enabled: between,
      ...opening(menu, { name: "bots" }),
    }),
    button({
      label: "Remove someone",
      picture: ICONS.people,
      key: "people",
      enabled: party.people.length > 1,
      ...opening(menu, { name: "people" }),
    }),
    ...ROOM_SETTINGS.map(({ setting, label }) =>
      toggle({
        label,
        key: setting,
        value: setting === "locked" ? party.lockedIn !== null : party[setting],
        onChange: (value) => menu.act({ type: "setRoom", setting, value }),
      })
    ),
  ];
  const start = button({ label: "Start now", visible: between, ...doing(menu, { type: "start" }) });
  return scene("Host options", {
    title: title("Host options"),
    options: list({
      at: BODY,
      label: "Options",
      items,
      columns: items.length > 8 ? 3 : 2,
      uprightColumns: items.length > 8 ? 2 : 1,
    }),
    ...footer(done(menu), start),
  });
}

function optionLinks(menu: Menu): Button[] {
  const options = Object.entries(gameOf(menu.party).card.options);
  return options.filter(([, { voted }]) => !voted).map(([name]) => optionLink(menu, name, HOST));
}

export function botsMenu(menu: Menu): Scene {
  const { party } = menu;
  const levels = BOT_LEVELS.map((level) =>
    button({
      label: capitalised(level),
      selected: level === party.botLevel,
      ...doing(menu, { type: "setBotLevel", level }),
    })
  );
  const sides = SIDES.slice(0, seatingOf(party).sides.max).map(({ name, hex }, side) =>
    button({
      label: `Add to ${name}`,
      tint: hex,
      repeats: true,
      ...doing(menu, { type: "addBot", side, level: party.botLevel }),
    })
  );
  const bots = lineupOf(party).flatMap(({ bot, added, side, character }) =>
    bot === null ? [] : button({
      label: `${SIDES[side].mark} ${capitalised(bot)}`,
      detail: added ? "Remove" : "Fills a seat",
      picture: portrait(character, side),
      tint: SIDES[side].hex,
      key: String(added?.id ?? ""),
      ...(added ? doing(menu, { type: "removeBot", id: added.id }) : { enabled: false }),
    })
  );
  return scene("Bots", {
    title: title("Bots"),
    levels: list({
      at: [50, 175, 1820, 150],
      label: "Level of new bots",
      items: levels,
      columns: levels.length,
      uprightColumns: levels.length,
    }),
    sides: list({
      at: [50, 350, 1820, 150],
      label: "Add a bot",
      items: sides,
      columns: sides.length,
      uprightColumns: sides.length > 4 ? 4 : 2,
    }),
    bots: list({
      at: [50, 530, 1820, 335],
      label: "Bots in the next match",
      items: bots,
      columns: 4,
      rows: 2,
      visible: bots.length > 0,
    }),
    none: text({
      at: [50, 530, 1820, 335],
      text: "There are no bots in the next match.",
      style: "note",
      visible: bots.length === 0,
    }),
    ...footer(done(menu, HOST)),
  });
}

/** Removing takes two presses, since it cannot be undone. */
export function peopleMenu(menu: Menu, { pickedId }: PageNamed<"people">): Scene {
  const { party, me } = menu;
  const others = party.people.filter((person) => person !== me);
  const picked = others.find(({ id }) => id === pickedId);
  const tiles = others.map((person) =>
    button({
      label: person.name,
      badge: isPresent(party, person) ? "" : "Away",
      picture: portrait(person.character, null, person === picked ? "sad" : "happy"),
      key: String(person.id),
      selected: person === picked,
      ...opening(menu, { name: "people", pickedId: person.id }),
    })
  );
  const remove = button({
    label: "Remove",
    ...(picked ? doing(menu, { type: "remove", personId: picked.id }) : { enabled: false }),
  });
  return scene("Remove someone", {
    title: title("Remove someone"),
    people: list({ at: BODY, label: "Players", items: tiles, columns: 4, rows: 2 }),
    ...footer(done(menu, HOST), remove),
  });
}
