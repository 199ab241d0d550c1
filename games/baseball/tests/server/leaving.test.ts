import { expect, test } from "vitest";
import { bookToKeep } from "../../server/seasons/book-to-keep.ts";
import { fixtureOf } from "../../rules/sheet.ts";
import { openClubhouse, play, RULES } from "./clubhouse.ts";

/** Unlike a season's, a single game's teams are the same each time. */
async function singleGame() {
  const { call, open } = await openClubhouse();
  const terms = { team: "otters", opponent: "yetis", atHome: true, rules: RULES };
  const { id } = await call("PUT single", terms);
  return () => open(`${id}.0`);
}

test("a game that is left with a run on its way home is resumed with that run", async () => {
  const [watched, left] = [await singleGame(), await singleGame()];
  const scored = play(await watched(), 1, (_, { call }) => call.runs > 0);
  const { count } = scored.match.world.state.play;

  const { book } = play(await left(), 1, (_, state) => state.play.count === count);
  expect(book.clubs.map(({ runs }) => runs)).toEqual([0, 0]);
  expect((await left()).sheet.resume).toEqual(scored.book);
});

test("from a swing's judging to its call, the book that is kept is the umpire's", async () => {
  const open = await singleGame();
  const { match } = play(await open(), 1, () => true);
  const { state } = match.world;
  const seen = new Set();
  const kept = new Set();
  while (!state.book.final) {
    match.step();
    const { phase, swing, timer } = state;
    if (timer % 8 !== 0) continue;
    kept.add(JSON.stringify(bookToKeep(fixtureOf(match.setup), state)));
    if (["pitch", "play"].includes(phase) && ["miss", "contact"].includes(swing.kind)) {
      seen.add(`${phase} ${swing.kind}`);
    } else {
      expect([...kept]).toEqual([JSON.stringify(state.book)]);
      kept.clear();
    }
  }
  expect([...seen].sort()).toEqual(["pitch contact", "pitch miss", "play contact"]);
});
