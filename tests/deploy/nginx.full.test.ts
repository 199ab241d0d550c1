import { request } from "node:https";
import { expect, test } from "vitest";
import { LIMITS } from "../../server/base/limits.ts";
import { startBehindNginx } from "./documented.ts";
import { playUndisturbed } from "./players.ts";

function statusOf(address, headers) {
  return new Promise((resolve, reject) => {
    const answered = (response) => resolve(response.resume().statusCode);
    request(address, { headers, rejectUnauthorized: false }, answered).on("error", reject).end();
  });
}

test("matches are played through the documented nginx block, which names each visitor", async () => {
  const { url, certificate, server } = await startBehindNginx("127.0.0.1", "");
  await playUndisturbed(url, [certificate], 2);

  // A visitor cannot choose the address that is counted, and its limit is not the proxy's own.
  const guess = (index) => ({ "x-admin-token": "wrong", "x-forwarded-for": `192.0.2.${index}` });
  const statuses = [];
  for (let index = 0; index <= LIMITS.wrongTokensPerMinute; index++) {
    statuses.push(await statusOf(`${url}/admin/figures`, guess(index)));
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([401, 429]);
  expect((await fetch(`${server.url}/admin/figures`, { headers: guess(0) })).status).toBe(401);
});
