/** Where a player's name goes when it is changed or deleted, on the built server. */

import { CloseCode } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { callApi, fetchText } from "../../../../client/net/api.ts";
import { findQuickMatch, takeSeat } from "../../../../client/net/entry.ts";
import { createRoom } from "../../../../client/net/new-room.ts";
import { readReplay } from "../../../../shared/replay/file.ts";
import { Script } from "../../../../shared/replay/script.ts";
import { findDivergence } from "../../../../shared/replay/verify.ts";
import { findGame } from "../../../support/games.ts";
import { startServerProcess } from "../../../support/server-process.ts";
import { enter, playBots, stranger, until } from "../../../support/visitors.ts";
import { touchControls, underWay } from "../disk/floods.ts";
import { customTeam, RULES } from "../../../../games/baseball/tests/server/clubhouse.ts";
import { query, scratchDirectory } from "../../store/harness.ts";

const ADMIN_TOKEN = "an admin token";

async function serve(DATA_DIR = scratchDirectory(), GAMES = "") {
  const server = await startServerProcess({ ADMIN_TOKEN, DATA_DIR, GAMES });
  onTestFinished(server.stop);
  const operator = { origin: server.url, secret: ADMIN_TOKEN };
  return {
    ...server,
    admin: (method, path, body?) => callApi(operator, method, path, body, "admin"),
    stored: async (table) => JSON.stringify(await query(server, `select * from ${table}`)),
  };
}

async function named(server, name) {
  const caller = stranger(server.url);
  return { ...caller, ...await callApi(caller, "PUT", "me/name", { name }) };
}

const namesIn = (socket) => socket.client.party.value.people.map(({ name }) => name);

test("renaming and deleting reach a room while it runs, and while it is saved", async () => {
  const first = await serve();
  const [ann, bob, cy, di] = await Promise.all(
    ["Ann", "Bob", "Cy", "Di"].map((name) => named(first, name)),
  );
  const code = await createRoom(ann, { game: "air-hockey" });
  const sockets = [];
  for (const player of [ann, bob, cy, di]) sockets.push(await enter(player, code));
  await callApi(ann, "PUT", "me/name", { name: "Annika" });
  await callApi(cy, "DELETE", "me");
  await until(() => expect(namesIn(sockets[1])).toEqual(["Annika", "Bob", "Di"]));
  expect((await first.admin("GET", "rooms")).rooms[0].people).toHaveLength(3);
  await first.stop();
  for (const socket of sockets) socket.close();

  const second = await serve(first.dataDir);
  expect(await second.stored("rooms")).toMatch(/Annika.*Bob/);
  await callApi({ ...ann, origin: second.url }, "DELETE", "me");
  await second.admin("PUT", `players/${bob.id}/name`, { name: "Robert" });
  expect(await second.stored("rooms")).not.toMatch(/Annika|Bob/);
  // As after typing a name in another room, which changes no save.
  await query(second, "update players set name = 'Diana' where name = 'Di'");
  const back = await enter({ ...bob, origin: second.url }, code);
  expect(namesIn(back)).toEqual(["Robert", "Diana"]);
  back.leave();
});

test("a ban takes a player out of the queue, and tells them why", async () => {
  const server = await serve();
  const ann = await named(server, "Ann");
  const queue = await takeSeat(ann, "queues/air-hockey", { perSide: 1 });
  const leaving = new Promise((resolve) => queue.onLeave(resolve));
  await server.admin("PUT", `players/${ann.id}/ban`, { banned: true });
  expect(await leaving).toBe(CloseCode.WITH_ERROR);
  await expect(findQuickMatch(ann, "air-hockey", 1)).rejects.toThrow("banned");
});

test("a deleted player's team loses its names in the replay, even with baseball switched off", async () => {
  const server = await serve();
  const ann = await named(server, "Ann");
  const team = customTeam({ id: "custom-mine", town: "Mineville", name: "Miners", short: "MNE" });
  team.batters = team.batters.map((batter) => ({ ...batter, name: "Mine Batter" }));
  team.pitchers = team.pitchers.map((pitcher) => ({ ...pitcher, name: "Mine Pitcher" }));
  await callApi(ann, "PUT", "games/baseball/teams", team);
  const terms = { team: team.id, opponent: "otters", atHome: true, rules: RULES };
  const { id } = await callApi(ann, "PUT", "games/baseball/single", terms);
  const socket = await playBots(ann, { game: "baseball", fixture: `${id}.0` });
  const path = `replays/${socket.client.match.value.id}`;
  await touchControls(await underWay(socket));
  socket.leave();
  const replayText = () => fetchText(stranger(server.url), "GET", path);
  expect(await until(replayText)).toContain("Mineville");

  await server.stop();
  const later = await serve(server.dataDir, "rowing");
  await callApi({ ...ann, origin: later.url }, "DELETE", "me");
  const replay = await readReplay(await fetchText(stranger(later.url), "GET", path));
  const theirs = /-mine|Mine(ville|rs| )|"MNE/;
  expect(JSON.stringify(replay.setup)).not.toMatch(theirs);
  expect(await later.stored("(select heading from replays)")).not.toMatch(theirs);
  expect(replay.setup.sheet.teams.map(({ name }) => name)).toEqual(["Otters", "Team 2"]);
  expect(findDivergence(new Script(findGame("baseball"), replay))).toBeNull();
});
