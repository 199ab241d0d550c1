/** What someone who waits for their turn in a cup has to press. */

import { portrait } from "../../shared/art/portrait.ts";
import { SIDES } from "../../shared/art/sides.ts";
import { NOISES } from "../../shared/protocol/cup-view.ts";
import { sideCount } from "../../shared/sim/game.ts";
import { namesOf, SHORT_BODY, status, title } from "../scenes/page-parts.ts";
import { type Button, button, type List, list, type Scene, scene } from "../scenes/scene.ts";
import { moreButton } from "./links.ts";
import { doing, type Menu } from "./menu.ts";

/** A row of noises that are for no side in particular, and then `others`. */
export function noiseButtons(menu: Menu, at: List["at"], others: Button[] = []): List {
  const noises = NOISES.filter(({ id }) => id !== "cheer").map(({ id, label }) =>
    button({
      label,
      repeats: true,
      ...doing(menu, { type: "cheer", cheer: { noise: id, side: null } }),
    })
  );
  const items = [...noises, ...others];
  const uprightColumns = items.length === 3 ? 3 : 2;
  return list({ at, label: "Make some noise", items, columns: items.length, uprightColumns });
}

export function cheerMenu(menu: Menu, note: string): Scene {
  const { seats, setup } = menu.party.match!;
  const sides = SIDES.slice(0, sideCount(setup)).map(({ mark, name, hex }, side) => {
    const team = seats.filter((_, seat) => setup.sides[seat] === side);
    return button({
      label: `Go ${mark} ${name}!`,
      detail: namesOf(team),
      picture: portrait(team[0].character, side),
      tint: hex,
      repeats: true,
      ...doing(menu, { type: "cheer", cheer: { noise: "cheer", side } }),
    });
  });
  return scene("Cheer", {
    title: title("Cheer them on!"),
    status: status(note),
    sides: list({
      at: SHORT_BODY,
      label: "Cheer for",
      items: sides,
      columns: Math.max(2, Math.ceil(sides.length / 2)),
      uprightColumns: sides.length > 2 ? 2 : 1,
    }),
    noises: noiseButtons(menu, [50, 890, 1820, 160], [moreButton(menu)]),
  });
}
