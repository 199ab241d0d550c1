import { expect, test } from "vitest";
import { TEAMS } from "../../rules/teams/league.ts";
import { readTeam } from "../../rules/teams/team-schema.ts";

const [TEAM] = TEAMS;
const withBatter = (changes) => ({
  batters: TEAM.batters.with(3, { ...TEAM.batters[3], ...changes }),
});
const withPitches = (pitches) => ({
  pitchers: TEAM.pitchers.with(0, { ...TEAM.pitchers[0], pitches }),
});

test("the league has sixteen valid teams that can be told apart", () => {
  for (const team of TEAMS) expect(readTeam(team)).toEqual({ team });
  for (const mark of [(team) => team.id, (team) => team.short, (team) => team.uniform.shirt]) {
    expect(new Set(TEAMS.map(mark)).size).toBe(16);
  }
});

test("what people really type is tidied, and unknown fields are dropped", () => {
  const uniform = { ...TEAM.uniform, shirt: " #FF6B4A " };
  const typed = { ...TEAM, town: "\ufeff Alder   Bay\r\n", short: " ald", uniform, extra: 1 };
  expect(readTeam(typed)).toEqual({ team: TEAM });
});

test.each([
  [{ name: "  " }, '"name" must be 1 to 16 printable characters.'],
  [{ town: "x".repeat(17) }, '"town" must be 1 to 16 printable characters.'],
  [{ town: "a\u202eb" }, '"town" must be 1 to 16 printable characters.'],
  [{ batters: TEAM.batters.slice(1) }, '"batters" must be a list of 12.'],
  [withBatter({ power: 100 }), '"batters.3.power" must be a whole number from 1 to 99.'],
  [withBatter({ speed: "50" }), '"batters.3.speed" must be a whole number from 1 to 99.'],
  [withPitches([]), '"pitchers.0.pitches" must be 1 to 6 different pitch types.'],
  [withPitches(["curve", "curve"]), '"pitchers.0.pitches" must be 1 to 6 different pitch types.'],
  [
    { uniform: { ...TEAM.uniform, trim: "red" } },
    '"uniform.trim" must be a colour such as #ff6b4a.',
  ],
])("a fault is named: case %#", (changes, fault) => {
  expect(readTeam({ ...TEAM, ...changes })).toEqual({ fault });
});

test("something that is no team at all is refused", () => {
  expect(readTeam(null)).toEqual({ fault: "A team must be an object." });
});
