/** The ways in which one address has a server store much, quickly. Each ends by itself. */

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { callApi } from "../../../../client/net/api.ts";
import { tuning } from "../../../../games/air-hockey/rules/tuning.ts";
import { customTeam } from "../../../../games/baseball/tests/server/clubhouse.ts";
import { Up } from "../../../../shared/protocol/messages.ts";
import { playBots, stranger, until } from "../../../support/visitors.ts";

export const SEASON = {
  team: "otters",
  format: "full",
  rules: { innings: 9, designatedHitter: true },
};

export function times(count, work) {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)));
}

export async function underWay(socket) {
  await until(() => expect(socket.client.liveTick()).toBeGreaterThan(5));
  return socket;
}

/** Moves the first seat's controls, and waits until the server must have stepped with that. */
export async function touchControls({ client }) {
  const tick = Math.ceil(client.liveTick());
  client.send(Up.input, [client.clock.value.era, client.ownSeats.value[0], tick, 1]);
  await until(() => expect(client.liveTick()).toBeGreaterThan(tick + 60));
}

/** Changes every value of air hockey that is not whole, about as often as a socket may. */
export async function retune(sockets, rounds) {
  const knobs = Object.entries(tuning).filter(([, { whole }]) => !whole);
  for (let round = 0; round < rounds; round++) {
    for (const { client } of sockets) {
      const values = knobs.map(([name, { value, min, max }]) => {
        const nudge = Math.random() * (max - min) / 1000;
        return [name, value + nudge <= max ? value + nudge : value - nudge];
      });
      client.send(Up.tune, Object.fromEntries(values));
    }
    await sleep(50);
  }
}

/** Starts a match, and leaves before it has begun. Returns its id. */
export async function startAndLeave(caller, game = "baseball") {
  const socket = await playBots(caller, { game });
  const { id } = socket.client.match.value;
  socket.leave();
  return id;
}

/** A new player makes teams and seasons. Returns each call's HTTP status. */
export async function hoardSeasons(url) {
  const caller = stranger(url);
  const statuses = [];
  async function call(method, path, body) {
    const answer = await callApi(caller, method, `games/baseball/${path}`, body)
      .catch(({ status }) => ({ status }));
    statuses.push(answer.status ?? 200);
    return answer;
  }
  for (let count = 0; count < 5; count++) {
    await call("PUT", "teams", customTeam({ id: `custom-${count}` }));
    const { season } = await call("POST", "seasons", { ...SEASON, team: `custom-${count}` });
    if (season) await call("POST", `seasons/${season.id}/skips`, { day: 0, games: 1 });
  }
  return statuses;
}
