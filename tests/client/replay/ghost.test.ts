import { afterEach, expect, test, vi } from "vitest";
import { loadGhost } from "../../../client/replay/ghost.ts";
import { DASH, fileOf, record } from "../../shared/replay/recorded.ts";

vi.mock(
  "../../../client/browser/identity.ts",
  () => ({ caller: () => ({ origin: "", secret: "" }) }),
);
afterEach(() => vi.restoreAllMocks());

const worlds = [];
const run = record(DASH, { bots: ["random"], worlds });
const { setup } = run.details;
const answer = (...response) =>
  vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response(...response));

test("a ghost retraces its run, and waits at the finish", async () => {
  const fetched = answer(fileOf(run));
  const ghost = await loadGhost(DASH, setup, "record");
  expect(fetched.mock.calls[0][0]).toBe("/api/ghosts/dash/grass?which=record");
  expect([100, 1e6].map(ghost.stateAt)).toEqual([worlds[100].state, run.world.state]);
});

test("a ghost has its people's names and its score", async () => {
  const seats = [{ ...run.details.seats[0], name: "Ann", bot: null }];
  answer(fileOf({ ...run, details: { ...run.details, seats } }));
  expect((await loadGhost(DASH, setup, "record")).run)
    .toEqual({ which: "record", name: "Ann", score: run.details.outcome.scores[0] });
});

test("a race, or a course with no ghost board, asks for none", async () => {
  const fetched = answer(fileOf(run));
  expect(await loadGhost(DASH, { ...setup, sides: [0, 1] }, "best")).toBeNull();
  expect(await loadGhost(DASH, { ...setup, options: { track: "sand" } }, "best")).toBeNull();
  expect(fetched).not.toHaveBeenCalled();
});

test.each([204, 503])("an answer of %i leaves the race without a ghost", async (status) => {
  answer(null, { status });
  vi.spyOn(console, "warn").mockReturnValue();
  expect(await loadGhost(DASH, setup, "best")).toBeNull();
});
