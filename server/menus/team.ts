import { portrait } from "../../shared/art/portrait.ts";
import { SIDES } from "../../shared/art/sides.ts";
import { lineupOf, seatingOf } from "../party/lineup.ts";
import { BODY, footer, namesOf, sideColumns, title } from "../scenes/page-parts.ts";
import { button, list, type Scene, scene } from "../scenes/scene.ts";
import { doing, done, type Menu } from "./menu.ts";

export function teamMenu(menu: Menu): Scene {
  const { party, me } = menu;
  const lineup = lineupOf(party);
  const teams = SIDES.slice(0, seatingOf(party).sides.max).map(({ name, mark, hex }, side) =>
    button({
      label: `${mark} ${name}`,
      detail: namesOf(lineup.filter((place) => place.side === side)) || "Nobody yet",
      picture: portrait(me.character, side),
      tint: hex,
      selected: me.side === side,
      ...doing(menu, { type: "chooseSide", side }),
    })
  );
  const any = button({
    label: "Any team",
    selected: me.side === null,
    ...doing(menu, { type: "chooseSide", side: null }),
  });
  return scene("Team", {
    title: title("Pick a team"),
    teams: list({
      at: BODY,
      label: "Teams",
      items: teams,
      ...sideColumns(teams.length),
    }),
    ...footer(done(menu), any),
  });
}
