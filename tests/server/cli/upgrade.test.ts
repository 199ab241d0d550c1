/** Today's server on the first release's data, met only as its clients meet it. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callApi, fetchText } from "../../../client/net/api.ts";
import { verifyFile } from "../../../server/cli/replay-verdict.ts";
import { CATALOGUE, findGame } from "../../support/games.ts";
import { RELEASED, upgradedServer } from "../../support/release.ts";
import { until } from "../../support/visitors.ts";
import { Guest } from "../room/restarts/guests.ts";
import { scratchDirectory } from "../store/harness.ts";

const callerOf = (server, player) => ({ origin: server.url, secret: RELEASED.secrets[player] });
const hasReleasedRules = (game) => findGame(game).rulesVersion === 1;

/** One of a room's devices comes back by its key, and does nothing unasked. */
async function comeBack(server, { code }, { player, role, deviceKey, deviceId }) {
  const guest = new Guest(callerOf(server, player), code, role, deviceKey);
  guest.wantsToPlay = false;
  await until(() => expect(guest.client.party.value).not.toBeNull());
  expect(guest.client.welcome.value).toMatchObject({ deviceId, role });
  return guest;
}

async function allComeBack(server, room) {
  const guests = [];
  for (const device of room.devices) guests.push(await comeBack(server, room, device));
  return guests;
}

const press = (guest, label) => until(() => expect(guest.press(label)).toBe(true));

test("players, ratings, boards, teams, seasons and replays are served as they were", async () => {
  const server = await upgradedServer();
  for (const { player, path, answer } of RELEASED.answers) {
    const address = path.startsWith("leaderboards") ? `${path}?edition=1` : path;
    expect(await callApi(callerOf(server, player), "GET", address), path).toMatchObject(answer);
  }

  const replays = RELEASED.answers.filter(({ path }) => path.startsWith("replays"));
  expect(new Set(replays.map(({ answer }) => answer.game)).size).toBe(5);
  const file = join(scratchDirectory(), "replay.json");
  for (const { player, path, answer: { game, outcome } } of replays) {
    writeFileSync(file, await fetchText(callerOf(server, player), "GET", path));
    const reason = hasReleasedRules(game) ? "matches" : "rules-differ";
    expect(await verifyFile(CATALOGUE, file)).toMatchObject({ game, outcome, reason });
  }

  const baseball = (method, path, body?) =>
    callApi(callerOf(server, "zoe"), method, `games/baseball/${path}`, body);
  const [{ season: { id, day } }] = (await baseball("GET", "clubhouse")).seasons;
  const { season } = await baseball("POST", `seasons/${id}/skips`, { day, games: 1 });
  expect(season.day).toBeGreaterThan(day);
});

test("a lobby has its people and choices, and starts once its host is ready too", async () => {
  const { lobby } = RELEASED.rooms;
  const [host] = await allComeBack(await upgradedServer(), lobby);
  const { game, options, tuning, people, lineup } = lobby.party;
  // The host was renamed while in the room, which the release did not pass on.
  const unnamed = (seats) => seats.map(({ name: _, ...rest }) => rest);
  const expected = { game, options, tuning, people: unnamed(people), lineup: unnamed(lineup) };
  await until(() => expect(host.client.party.value).toMatchObject(expected));
  await press(host, /^Ready/);
  await until(() => expect(host.client.match.value?.game).toBe(game));
});

test("a rated match goes on from its tick, and still moves ratings", async () => {
  const { match } = RELEASED.rooms;
  const server = await upgradedServer();
  const zoe = await comeBack(server, match, match.devices[0]);
  await until(() => expect(zoe.tick).toBe(match.tick));
  expect(zoe.client.match.value.id).toBe(match.id);
  expect(zoe.client.predictor.timeline.latestSnapshot.state).toMatchObject(match.state);

  const yamada = await comeBack(server, match, match.devices[1]);
  await until(() => expect(zoe.tick).toBeGreaterThan(match.tick));
  expect(zoe.client.party.value).toMatchObject({ rated: true, people: match.party.people });
  zoe.socket.leave();
  await press(yamada, /win/i);
  await until(() => expect(yamada.client.party.value.phase.result?.saved).toBeTruthy());
  const { ratings } = yamada.client.party.value.phase.result.saved;
  const loss = ratings.find((move) => move?.before === 1069 && move.after < move.before);
  expect(loss !== undefined).toBe(hasReleasedRules(match.party.game));

  const file = join(scratchDirectory(), "replay.json");
  writeFileSync(file, await fetchText(callerOf(server, "zoe"), "GET", `replays/${match.id}`));
  const reason = hasReleasedRules(match.party.game) ? "matches" : "rules-differ";
  expect(await verifyFile(CATALOGUE, file)).toMatchObject({ reason });
});

test("a cup has its points, and goes on to its next event", async () => {
  const { cup } = RELEASED.rooms;
  const [tv, ...voters] = await allComeBack(await upgradedServer(), cup);
  const { heading, games, table } = cup.party.cup;
  expect(table.map(({ points }) => points)).toEqual([12, 0]);
  await until(() => expect(tv.client.party.value.people).toMatchObject(cup.party.people));
  expect(tv.client.party.value.cup).toMatchObject({ step: "vote", heading, games, table });
  for (const voter of voters) await press(voter, /Trampoline/);
  await until(() => expect(tv.client.party.value.cup.step).toBe("draw"));
  expect(tv.client.party.value.cup).toMatchObject({
    games: [...games, "trampoline"],
    table: [{ points: 12 }, { points: 0 }],
  });
});
