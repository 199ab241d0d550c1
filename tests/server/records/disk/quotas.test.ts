import { afterEach, expect, test, vi } from "vitest";
import { Quotas, ROW_BYTES } from "../../../../server/records/quotas.ts";
import { Recorder } from "../../../../shared/replay/recorder.ts";
import { createBotMatch } from "../../../../shared/sim/simulate.ts";
import { TICKS_PER_SECOND } from "../../../../shared/sim/time.ts";
import { CATALOGUE } from "../../../support/games.ts";

const MEGABYTE = 1024 * 1024;
const HOUR_MS = 3_600_000;

afterEach(() => void vi.useRealTimers());

function quotasOn(freeBytes = () => null) {
  vi.useFakeTimers({ toFake: ["Date"] });
  const quotas = new Quotas({ freeBytes });
  return (...addresses) => quotas.accountOf(() => addresses);
}

function spendAll(account, kind) {
  let bytes = 0;
  for (; account.mayGoOn(kind) && bytes < 1000 * MEGABYTE; bytes += 10_000) {
    account.spend(kind, 10_000);
  }
  return bytes;
}

test("a spent quota stops one kind of thing from one address, and fills again", () => {
  const accountOf = quotasOn();
  expect(spendAll(accountOf("a"), "replays") / MEGABYTE).toBeCloseTo(225, 0);
  expect(accountOf("a").mayBegin("replays")).toBe(false);
  expect(accountOf("a").mayBegin("results")).toBe(true);
  expect(accountOf("b").mayBegin("replays")).toBe(true);
  expect(accountOf("a", "b").mayBegin("replays")).toBe(true);

  vi.advanceTimersByTime(HOUR_MS);
  expect(spendAll(accountOf("a"), "replays") / MEGABYTE).toBeCloseTo(7.5, 1);
});

test("an address that takes all it can gets less as the disk fills", () => {
  let free = 1000 * MEGABYTE;
  const account = quotasOn(() => free)("a");
  for (let day = 0; day < 30; day++) {
    for (const kind of ["replays", "results", "documents", "players"]) {
      free -= spendAll(account, kind);
    }
    vi.advanceTimersByTime(24 * HOUR_MS);
  }
  expect(free).toBeGreaterThan(25 * MEGABYTE);
});

test.each(CATALOGUE.games.map((game) => [game.card.id, game]))(
  "a class of 40, each in a match of their own, can play %s for four hours with all of it kept",
  (_, game) => {
    const match = createBotMatch(game, { bots: ["normal", "normal"] }, 1, {
      beforeStep: (...step) => recorder.beforeStep(...step),
    });
    const recorder = new Recorder(game, match.world);
    while (!match.outcome() && match.world.tick < 60 * TICKS_PER_SECOND) match.step();
    const secondsBetweenMatches = 10;
    const seconds = match.world.tick / TICKS_PER_SECOND + secondsBetweenMatches;

    const account = quotasOn()("school");
    for (let played = 0; played < 4 * 3600; played += seconds) {
      account.spend("replays", 40 * (recorder.log.length + 4 * ROW_BYTES));
      account.spend("results", 40 * 3 * ROW_BYTES);
      vi.advanceTimersByTime(seconds * 1000);
    }
    expect([account.mayBegin("replays"), account.mayBegin("results")]).toEqual([true, true]);
  },
);
