import { expect, test } from "vitest";
import { game } from "../../../../kit/starter/rules/game.ts";
import { catalogueOf } from "../../../../server/games/catalogue.ts";
import { byName, CupNight } from "./cup-night.ts";

test("a server with one game, and that an added one, holds a whole cup through a restart", () => {
  const night = new CupNight(8, { catalogue: catalogueOf([{ game }]) });
  night.playEvent(byName);
  night.restart();
  night.reconnect();
  night.playEvent(byName);
  night.playEvent(byName);
  expect(night.matches.map(({ game, sides }) => [game, sides.length]))
    .toEqual(Array(3).fill(["my-game", 8]));
  expect(night.cup.table[0].name).toBe("Ann");
});
