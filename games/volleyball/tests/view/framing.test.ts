import { createBotMatch, median, TICK, ticksIn } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { CloseUp, wholeCourt } from "../../view/framing.ts";
import { courtOf } from "../../rules/court.ts";
import { forecast } from "../../rules/forecast.ts";
import { volleyball } from "../../rules/game.ts";

const PHONE = 390 / 844;

/** What the close-up shows on each tick of a minute's play. */
function film(stage, aspect, perSide = 1) {
  const contest = { bots: ["normal", "normal"], options: { stage }, perSide };
  const match = createBotMatch(volleyball, contest, 1);
  const { state, tuning } = match.world;
  const court = courtOf(match.setup, tuning);
  const closeUp = new CloseUp();
  const shots = Array.from({ length: ticksIn(60) }, () => {
    match.step();
    const subjects = [state.ball, ...state.players].map(({ x }) => x);
    const expected = state.phase === "rally" ? forecast(state, court).at(-1).x : 0;
    return { ...closeUp.follow(court, aspect, subjects, expected, { elapsed: TICK }), subjects };
  });
  return { shots, court, whole: wholeCourt(court, aspect) };
}

test("on an upright phone, singles are mostly drawn over 40% bigger", () => {
  const { shots, whole } = film("beach", PHONE);
  const zooms = shots.map(({ left, right }) => 2 * whole.right / (right - left));
  expect(median(zooms)).toBeGreaterThan(1.4);
});

test.each([
  ["beach", PHONE, 1],
  ["moon", 0.95, 1],
  ["ship", 0.75, 4],
])("on the %s, the ball, the players and a lob's top stay in sight", (stage, aspect, perSide) => {
  const { shots, court, whole } = film(stage, aspect, perSide);
  const faulty = shots.filter(({ left, right, top, subjects }) =>
    subjects.some((x) => x < left + 0.5 || x > right - 0.5) || top < 1.4 * court.lobHeight ||
    Math.max(-left, right) > whole.right + 1e-9
  );
  expect(faulty).toEqual([]);
});
