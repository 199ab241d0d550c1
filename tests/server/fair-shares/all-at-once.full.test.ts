/** Every way that is known to take too much of a server, together, while a neighbour plays. */

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { customTeam } from "../../../games/baseball/tests/server/clubhouse.ts";
import { LIMITS } from "../../../server/base/limits.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { playToTheEnd } from "../../support/visitors.ts";
import {
  askForExport,
  dataWithVeteran,
  drain,
  enterAs,
  GREEDY,
  holdLobby,
  isOpen,
  MEMORY_CAP_MB,
  NEIGHBOUR,
  startArcade,
  startSeason,
  times,
  unlessRefused,
} from "./crowds.ts";

/** No loop goes round more often, even if the neighbour's match never ends. */
const MOST_ROUNDS = 600;
/**
 * In a container, V8 sizes its heap at half of the memory limit, and the kernel ends a process that
 * passes the limit. A test cannot make a cgroup, so it sets that heap, and checks the peak.
 */
const CAPPED = { DENO_V8_FLAGS: `--max-heap-size=${MEMORY_CAP_MB / 2}` };

test("one address that tries everything at once leaves a neighbour a whole match, in 512 MB", async () => {
  const server = await startArcade({ ...CAPPED, DATA_DIR: await dataWithVeteran() });
  const greedy = () => server.from(GREEDY);
  const done = { skips: 0, exports: 0, retunes: 0, teams: 0, leftMatches: 0 };
  let isOver = false;

  /** Each goes on until the neighbour has finished, and counts the times that it is not refused. */
  async function repeat(name, restMs, work) {
    for (let round = 0; round < MOST_ROUNDS && !isOver; round++) {
      await work(round).then(() => done[name]++, unlessRefused);
      await sleep(restMs);
    }
  }

  async function startMatch(caller = greedy()) {
    const code = await createRoom(caller, { game: "air-hockey", startAtOnce: true });
    const socket = await enterAs("player", caller, code);
    const match = socket.client.match.value;
    if (match) socket.client.send(Up.watch, match.id);
    return socket;
  }

  const tuners = await times(30, () => startMatch());
  const leavers = await times(10, () => startMatch());
  const lobbies = await times(75, () => holdLobby(greedy()));
  const watchers = await times(300, (n) => enterAs("spectator", greedy(), lobbies[n % 75].code));
  const sockets = [...tuners, ...leavers, ...lobbies, ...watchers];
  expect(sockets.filter(isOpen)).toHaveLength(LIMITS.socketsPerAddress);
  const skips = await times(24, () => startSeason(greedy()));
  const exports = await times(40, () => askForExport(server.veteranFrom(GREEDY)));

  const abuses = Promise.all([
    ...exports.map((response) => drain(response).then(() => done.exports++)),
    ...skips.map((skip) => repeat("skips", 1000, skip)),
    repeat("retunes", 100, (round) => {
      const tuning = { goalsToWin: 8 + round % 2 };
      for (const { client } of tuners) client.send(Up.tune, tuning);
      return Promise.resolve();
    }),
    repeat("teams", 200, async () => {
      const caller = greedy();
      await callApi(caller, "PUT", "games/baseball/teams", customTeam());
      await startSeason(caller);
    }),
    repeat("leftMatches", 500, async () => {
      leavers.pop()?.leave();
      (await startMatch()).leave();
    }),
  ]);

  async function beNeighbour() {
    const neighbour = server.from(NEIGHBOUR);
    const matchId = await playToTheEnd(neighbour);
    await (await startSeason(neighbour))();
    const { matches } = await (await askForExport(neighbour)).json();
    expect(matches).toMatchObject([{ matchId }]);
    expect(isOpen(await holdLobby(neighbour))).toBe(true);
  }
  await Promise.all([abuses, beNeighbour().finally(() => isOver = true)]);

  expect(server.refusalsOf(NEIGHBOUR)).toEqual([]);
  expect(server.refusalsOf(GREEDY).map(({ status }) => status)).toContain(429);
  expect(Object.values(done)).not.toContain(0);
  expect(server.peakMegabytes()).toBeLessThan(MEMORY_CAP_MB);
});
