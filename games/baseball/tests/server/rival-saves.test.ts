/** Rooms, tabs and processes that save one season at the same time. */

import { expect, onTestFinished, test, vi } from "vitest";
import { server as baseball } from "../../server/server.ts";
import { Locker, Overtaken } from "../../server/seasons/locker.ts";
import { moveOn } from "../../server/seasons/visit.ts";
import { openClubhouse, play, RULES } from "./clubhouse.ts";

/** A season on its first day, and its player as a second process has them. */
async function sharedSeason() {
  const clubhouse = await openClubhouse();
  const season = await clubhouse.begin();
  const other = await clubhouse.elsewhere();
  return {
    ...clubhouse,
    season,
    other,
    view: () => clubhouse.call(`GET seasons/${season}`),
    skip: (games) => clubhouse.call(`POST seasons/${season}/skips`, { day: 0, games }),
  };
}

/** Runs `rival` between the next skip's reading of its season and its saving of it. */
function duringNextSkip(jobs, rival) {
  const { run } = jobs;
  const spy = vi.spyOn(jobs, "run").mockImplementationOnce(async (job) => {
    await rival();
    return run(job);
  });
  onTestFinished(() => spy.mockRestore());
}

test("a skip does not overwrite another process's, and says that it was not made", async () => {
  const { jobs, season, other, view, skip } = await sharedSeason();
  const locker = await Locker.open(other);
  duringNextSkip(jobs, () => moveOn(locker, locker.get("season", season), 3));
  await expect(skip(1)).rejects.toThrow(/nothing was skipped/);
  expect((await view()).season.day).toBe(3);
});

test("a skip does not overwrite a result that a room saves meanwhile", async () => {
  const { jobs, season, other, view, skip } = await sharedSeason();
  const fixture = await baseball.openFixture(other, `${season}.0`);
  let game;
  duringNextSkip(jobs, async () => {
    game = play(fixture, 1);
    expect(await game.save()).toBe("saved");
  });
  await expect(skip(2)).rejects.toThrow(/nothing was skipped/);
  expect((await view()).season).toMatchObject({ day: 1, latest: { book: game.book } });
});

test("a skip does not bring back a season that is deleted meanwhile", async () => {
  const { jobs, season, other, documents, skip } = await sharedSeason();
  duringNextSkip(jobs, () => new Locker(other).remove("season", season));
  await expect(skip(1)).rejects.toThrow(/no such season/);
  expect(await documents()).toEqual([]);
});

test("of saves that reach the database together from one reading, one is taken", async () => {
  const { player, other, documents } = await sharedSeason();
  for (let round = 0; round < 10; round++) {
    const provided = (await Locker.open(player)).revision("team", "a");
    const answers = await Promise.allSettled(
      [player, other].map((each, side) =>
        new Locker(each).put("team", "a", { round, side }, { patient: true, provided })
      ),
    );
    expect(answers.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(Overtaken)]);
    const side = answers.findIndex(({ status }) => status === "fulfilled");
    const stored = (await documents()).find(({ key }) => key === "team/a");
    expect(stored.value.content).toEqual({ round, side });
  }
});

test("a save that is sent twice is taken both times", async () => {
  const { player } = await sharedSeason();
  const locker = await Locker.open(player);
  const provided = locker.revision("result", "a.0");
  await locker.put("result", "a.0", { final: true }, { provided });
  await expect(locker.put("result", "a.0", { final: true }, { provided })).resolves.toBeUndefined();
});

test("a game that is finished after it was skipped is told so, and leaves nothing", async () => {
  const { season, open, skip, view, documents } = await sharedSeason();
  const fixture = await open(`${season}.0`);
  const skipped = await skip(1);
  expect(await play(fixture, 1).save()).toBe("superseded");
  expect(await documents()).toHaveLength(1);
  expect(await view()).toEqual(skipped);
});

test("the second result of a game is told so, even before the first is counted", async () => {
  const { season, open, view } = await sharedSeason();
  const tabs = [await open(`${season}.0`), await open(`${season}.0`)];
  const [first, second] = tabs.map((fixture, seed) => play(fixture, seed));
  expect([await first.save(), await second.save()]).toEqual(["saved", "superseded"]);
  expect((await view()).season.latest.book).toEqual(first.book);
});

test("a single game that another has replaced is told so", async () => {
  const { call, open } = await openClubhouse();
  const terms = { team: "otters", opponent: "yetis", atHome: true, rules: RULES };
  const fixture = await open(`${(await call("PUT single", terms)).id}.0`);
  await call("PUT single", terms);
  expect(await play(fixture, 1).save()).toBe("superseded");
});
