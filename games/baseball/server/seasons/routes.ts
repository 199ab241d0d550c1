/** `/api/games/baseball`: the caller's own teams, seasons and single game. */

import { checked, freshSeed, Refusal, type Route, type ServerGame } from "fieldhouse/server";
import { randomBytes } from "node:crypto";
import { z } from "zod";
import { openSeason } from "../../rules/season/calendar.ts";
import {
  type Clubhouse,
  CUSTOM_PREFIX,
  MOST_SEASONS,
  MOST_SKIPPED,
  MOST_TEAMS,
  type NewSeason,
  type NewSingleGame,
  type SeasonView,
  type SingleGame,
  type Skip,
} from "../../rules/season/clubhouse.ts";
import { FORMATS, INNINGS } from "../../rules/season/season.ts";
import { sheetFor } from "../../rules/sheet.ts";
import { findTeam, TEAMS } from "../../rules/teams/league.ts";
import { readTeam } from "../../rules/teams/team-schema.ts";
import type { Team } from "../../rules/teams/team.ts";
import type { Locker } from "./locker.ts";
import { bookOf, moveOn, visit } from "./visit.ts";

type Action = (locker: Locker, body: unknown, id: string) => unknown;

const teamId = z.string().max(64);
const rules = z.object({ innings: z.literal(INNINGS), designatedHitter: z.boolean() });

const SingleGameBody: z.ZodType<NewSingleGame> = z.object({
  team: teamId,
  opponent: teamId,
  atHome: z.boolean(),
  rules,
});
const SeasonBody: z.ZodType<NewSeason> = z.object({
  team: teamId,
  replaces: z.enum(TEAMS.map(({ id }) => id)).optional(),
  format: z.enum(FORMATS),
  rules,
});
const SkipBody: z.ZodType<Skip> = z.object({
  day: z.int(),
  games: z.int().min(1).max(MOST_SKIPPED),
});

function newId(): string {
  return randomBytes(6).toString("hex");
}

function found<T>(thing: T | undefined, what: string): T {
  if (thing) return thing;
  throw new Refusal(404, `You have no such ${what}. It may have been deleted.`, "not-found");
}

function checkRoom(locker: Locker, kind: "team" | "season", most: number): void {
  if (locker.ids(kind).length < most) return;
  throw new Refusal(409, `You can keep ${most} ${kind}s. Delete one to make room.`, "too-many");
}

function teamNamed(locker: Locker, id: string): Team {
  return found(findTeam(id) ?? locker.get("team", id), "team");
}

function showSeason(locker: Locker, id: string): SeasonView {
  const season = found(locker.get("season", id), "season");
  return { season, book: bookOf(locker, season) };
}

function showClubhouse(locker: Locker): Clubhouse {
  const [game] = locker.all("single");
  return {
    teams: locker.all("team"),
    seasons: locker.ids("season").reverse().map((id) => showSeason(locker, id)),
    single: game ? { game, book: bookOf(locker, game) } : null,
  };
}

async function saveTeam(locker: Locker, body: unknown): Promise<Team> {
  const read = readTeam(body);
  if ("fault" in read) throw new Refusal(400, read.fault, "bad-team");
  const { team } = read;
  if (!team.id.startsWith(CUSTOM_PREFIX)) {
    throw new Refusal(400, `"id" must begin with ${CUSTOM_PREFIX}.`, "bad-team");
  }
  if (!locker.get("team", team.id)) checkRoom(locker, "team", MOST_TEAMS);
  await locker.put("team", team.id, team);
  return team;
}

/** It takes the place of the player's last single game. */
async function startSingleGame(locker: Locker, body: unknown): Promise<SingleGame> {
  const { team, opponent, atHome, rules } = checked(SingleGameBody, body);
  if (team === opponent) throw new Refusal(400, "A team cannot play itself.");
  const [own, other] = [teamNamed(locker, team), teamNamed(locker, opponent)];
  const fixture = { ...(atHome ? sheetFor(other, own) : sheetFor(own, other)), ...rules };
  const game: SingleGame = { id: newId(), day: 0, fixture, side: fixture.teams.indexOf(own) };
  await locker.put("single", "game", game);
  return game;
}

async function startSeason(locker: Locker, body: unknown): Promise<SeasonView> {
  const { team, replaces = TEAMS.at(-1)!.id, format, rules } = checked(SeasonBody, body);
  const custom = findTeam(team) ? null : teamNamed(locker, team);
  const club = TEAMS.findIndex(({ id }) => id === (custom ? replaces : team));
  checkRoom(locker, "season", MOST_SEASONS);
  const id = newId();
  await locker.put(
    "season",
    id,
    openSeason({ id, format, rules, club, custom, seed: freshSeed() }),
  );
  return showSeason(locker, id);
}

async function skipGames(locker: Locker, body: unknown, id: string): Promise<SeasonView> {
  const { day, games } = checked(SkipBody, body);
  const { season } = showSeason(locker, id);
  if (season.day !== day) {
    throw new Refusal(409, "This season had moved on, so nothing was skipped.", "moved-on");
  }
  await moveOn(locker, season, games);
  return showSeason(locker, id);
}

function answer(action: Action): Route {
  return (player, { body, params }) => visit(player, (locker) => action(locker, body, params.id));
}

function deletion(kind: "team" | "season"): Route {
  return answer((locker, _, id) => locker.get(kind, id) && locker.remove(kind, id));
}

export const routes: ServerGame["routes"] = {
  "GET /clubhouse": answer(showClubhouse),
  "PUT /teams": answer(saveTeam),
  "DELETE /teams/:id": deletion("team"),
  "PUT /single": answer(startSingleGame),
  "POST /seasons": answer(startSeason),
  "GET /seasons/:id": answer((locker, _, id) => showSeason(locker, id)),
  "POST /seasons/:id/skips": answer(skipGames),
  "DELETE /seasons/:id": deletion("season"),
};
