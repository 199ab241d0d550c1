import { randomInt } from "node:crypto";
import { type Character, CHARACTER_PARTS } from "../../shared/art/character.ts";
import { portrait } from "../../shared/art/portrait.ts";
import { capitalised } from "../../shared/text/words.ts";
import { distinctName } from "../party/names.ts";
import { checkName } from "../records/players/names.ts";
import { footer } from "../scenes/page-parts.ts";
import {
  type Button,
  button,
  field,
  image,
  list,
  type Scene,
  scene,
  text,
} from "../scenes/scene.ts";
import { sideOf } from "./links.ts";
import { doing, done, type Menu, opening, type PageNamed } from "./menu.ts";

const PARTS = Object.keys(CHARACTER_PARTS) as (keyof Character)[];

export function characterMenu(menu: Menu, page: PageNamed<"character">): Scene {
  const { me } = menu;
  const choices = choicesOf(menu, page.part);
  const columns = Math.ceil(choices.length / 2);
  const surprise = button({
    label: "Surprise me",
    repeats: true,
    onPress: () => menu.act({ type: "dress", character: randomCharacter() }),
  });
  return scene("Name and look", {
    name: field({
      at: [50, 30, 1100, 150],
      label: "Name",
      value: page.refused?.typed ?? me.name,
      onChange: (typed) => rename(menu, page, typed),
    }),
    advice: text({
      at: [1180, 20, 690, 170],
      text: page.refused?.fault ?? "Make yourself at home.",
      style: page.refused ? "warning" : "note",
    }),
    preview: image({
      at: [50, 220, 560, 620],
      label: PARTS.map((part) => `${part}: ${labelsOf(part)[me.character[part]]}`).join(", "),
      picture: portrait(me.character, sideOf(menu)),
    }),
    parts: list({
      at: [640, 205, 1230, 150],
      label: "Parts",
      columns: PARTS.length,
      items: PARTS.map((part) =>
        button({
          label: capitalised(part),
          selected: part === page.part,
          ...opening(menu, { ...page, part }),
        })
      ),
    }),
    choices: list({
      at: [640, 385, 1230, 480],
      label: capitalised(page.part),
      items: choices,
      columns,
      uprightColumns: columns,
    }),
    ...footer(done(menu), surprise),
  });
}

/** A refused name puts back the one from before, or the last prefix to pass would stick. */
function rename(menu: Menu, page: PageNamed<"character">, typed: string): void {
  const checked = checkName(typed);
  const name = "name" in checked ? checked.name : page.nameBefore;
  if (name !== menu.me.name) menu.act({ type: "rename", name });
  const refused = "fault" in checked ? { typed, fault: checked.fault } : undefined;
  menu.open({ ...page, nameNow: distinctName(menu.party, name, menu.me), refused });
}

function labelsOf(part: keyof Character): string[] {
  return CHARACTER_PARTS[part].map((choice) => typeof choice === "string" ? choice : choice.name);
}

function choicesOf(menu: Menu, part: keyof Character): Button[] {
  const side = sideOf(menu);
  return labelsOf(part).map((label, index) => {
    const character = { ...menu.me.character, [part]: index };
    return button({
      label,
      picture: portrait(character, side),
      selected: menu.me.character[part] === index,
      ...doing(menu, { type: "dress", character }),
    });
  });
}

function randomCharacter(): Character {
  const picks = PARTS.map((part) => [part, randomInt(CHARACTER_PARTS[part].length)]);
  return Object.fromEntries(picks) as Character;
}
