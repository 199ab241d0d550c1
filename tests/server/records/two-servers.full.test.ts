/** What is done on one real server holds on another, with which it shares Redis and PostgreSQL. */

import { expect, test } from "vitest";
import { callApi, fetchText } from "../../../client/net/api.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { ADMIN_TOKEN, startCluster, until } from "../../support/cluster.ts";
import { enter, playBots, stranger } from "../../support/visitors.ts";

/** Under a path, so that sockets are also shown to find their server there. */
const PATH = "/arcade";

/** `on` has a way to call each server directly. Players come in through Caddy, at `origin`. */
async function twoServers() {
  const { origin, servers } = await startCluster({ PUBLIC_URL: `http://play.test${PATH}` });
  const at = (url) => (caller, ...call) => callApi({ ...caller, origin: url + PATH }, ...call);
  return { origin: origin + PATH, on: servers.map(({ url }) => at(url)) };
}

function operate(server, method, path, body) {
  return server({ adminToken: ADMIN_TOKEN }, method, path, body, "admin");
}

test("a run is on both servers' boards, until the operator or its player removes it", async () => {
  const { origin, on } = await twoServers();
  const players = [stranger(origin), stranger(origin)];
  const [kept, struck] = await Promise.all(players.map(async (caller) => {
    const socket = await playBots(caller, { game: "trampoline", options: { mode: "solo" } });
    await until(() => expect(socket.client.party.value.phase.result?.saved).toBeTruthy());
    socket.leave();
    const { id } = await callApi(caller, "GET", "me");
    return { caller, id, replay: socket.client.match.value.id };
  }));
  async function expectListed(runs) {
    for (const server of on) {
      const { entries } = await server({}, "GET", "leaderboards/trampoline/solo?period=all");
      expect(entries.map(({ replay }) => replay).sort())
        .toEqual(runs.map(({ replay }) => replay).sort());
    }
  }

  await expectListed([kept, struck]);
  for (const server of on) {
    expect(await server(kept.caller, "GET", "players/me"))
      .toMatchObject({ matchCount: 1, matches: [{ replay: kept.replay }] });
  }
  await until(() => fetchText(kept.caller, "GET", `replays/${kept.replay}`));

  await operate(on[0], "DELETE", `players/${struck.id}/scores/${struck.replay}`);
  await expectListed([kept]);
  await on[1](kept.caller, "DELETE", "me");
  await expectListed([]);
  for (const server of on) {
    await expect(server({}, "GET", `players/${kept.id}`)).rejects.toMatchObject({ status: 404 });
  }
});

test("a rename, a ban, a pardon and a closing on either server reach a room", async () => {
  const { origin, on } = await twoServers();
  const host = stranger(origin);
  const code = await createRoom(host, { game: "air-hockey" });
  const watcher = await enter(host, code);
  const names = () => watcher.client.party.value.people.map(({ name }) => name);

  for (const [server, other] of [on, on.toReversed()]) {
    const guest = stranger(origin);
    const socket = await enter(guest, code);
    const { id } = await other(guest, "GET", "me");
    await operate(server, "PUT", `players/${id}/name`, { name: "Annika" });
    await until(() => expect(names()).toContain("Annika"));

    await operate(server, "PUT", `players/${id}/ban`, { banned: true });
    await until(() => expect(socket.status.value.name).toBe("closed"));
    await until(() => expect(names()).toHaveLength(1));
    const rename = () => other(guest, "PUT", "me/name", { name: "Bertil" });
    await expect(rename()).rejects.toMatchObject({ status: 403 });
    expect((await enter(guest, code)).status.value.message).toContain("banned you");
    await operate(server, "PUT", `players/${id}/ban`, { banned: false });
    await until(rename);

    const doomed = await enter(guest, await createRoom(guest, { game: "rowing" }));
    expect(JSON.stringify(await operate(other, "GET", "rooms"))).toContain(doomed.code);
    await operate(server, "DELETE", `rooms/${doomed.code}`);
    await until(() => expect(doomed.status.value.name).toBe("closed"));
  }
  watcher.leave();
});

test("a season that both servers skip at once moves on once, and goes with its player", async () => {
  const { origin, on } = await twoServers();
  const player = stranger(origin);
  const terms = { team: "otters", format: "short", rules: { innings: 3, designatedHitter: false } };
  const { season } = await on[0](player, "POST", "games/baseball/seasons", terms);
  const path = `games/baseball/seasons/${season.id}`;

  // Two skips of one length would come to the same season, and both count as made.
  const answers = await Promise.allSettled(
    on.map((server, index) =>
      server(player, "POST", `${path}/skips`, { day: 0, games: index + 1 })
    ),
  );
  expect(answers.flatMap(({ reason }) => reason ?? [])).toMatchObject([{ status: 409 }]);
  const winner = answers.findIndex(({ status }) => status === "fulfilled");
  expect(answers[winner].value.season.day).toBe(winner + 1);
  for (const server of on) expect(await server(player, "GET", path)).toEqual(answers[winner].value);

  await on[1](player, "DELETE", "me");
  for (const server of on) {
    await expect(server(player, "GET", path)).rejects.toMatchObject({ status: 404 });
  }
});
