/** A server, or a proxy before it, that answers badly for a while. */

import { createServer } from "node:http";
import { afterEach, expect, test, vi } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { RoomSocket } from "../../../client/net/room-socket.ts";
import { newKey, stranger } from "../../support/visitors.ts";

const json = (status, body) => (response) => response.writeHead(status).end(JSON.stringify(body));
const ENDED = json(410, { error: "That room has ended.", reason: "ended" });
const MISHAPS = {
  "an answer that breaks off": (response) =>
    response.writeHead(200, { "content-length": 100 }).write("{", () => response.destroy()),
  "a sign-in page in place of the answer": (response) => response.end("<h1>Hotel Wi-Fi</h1>"),
  "a proxy's error page": (response) => response.writeHead(502).end("<h1>Bad gateway</h1>"),
  "a proxy's error in JSON": json(502, { message: "Bad gateway" }),
};
const cleanUps = [];

/** Gives each of `answers` in turn. It accepts sockets, and says nothing on them. */
async function serve(answers, onSocket = () => {}) {
  const server = createServer((_, response) => answers.shift()(response));
  server.on("upgrade", (_, socket) => {
    cleanUps.push(() => socket.destroy());
    onSocket();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  cleanUps.push(() => server.close());
  return stranger(`http://127.0.0.1:${server.address().port}`);
}

/** Why a device stops trying to get into a room. */
function reasonForGivingUp(caller, status = "connecting") {
  const socket = new RoomSocket(caller, "BCDF", { deviceKey: newKey() });
  socket.status.value = { name: status };
  cleanUps.push(() => socket.close());
  return new Promise((resolve) =>
    socket.status.subscribe(({ reason }) => reason && resolve(reason))
  );
}

afterEach(() => {
  vi.useRealTimers();
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
});

test.each(Object.entries(MISHAPS))("%s is explained, and tried again", async (_, mishap) => {
  const caller = await serve([mishap, mishap, ENDED]);
  await expect(callApi(caller, "GET", "rooms"))
    .rejects.toMatchObject({ message: "The server cannot be reached.", mayPass: true });
  expect(await reasonForGivingUp(caller)).toBe("ended");
});

test.each([[429, "limited"], [500, "refused"], [503, "store-down"]])(
  "a newcomer is told of a %i, and someone with a place waits it out",
  async (status, reason) => {
    const refusal = json(status, { error: "Not now.", reason });
    const caller = await serve([refusal, refusal, ENDED]);
    expect(await reasonForGivingUp(caller)).toBe(reason);
    expect(await reasonForGivingUp(caller, "reconnecting")).toBe("ended");
  },
);

test("a socket that never answers is given up for another", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const seat = { name: "party", roomId: "BCDF", processId: "p", sessionId: "s" };
  const caller = await serve([json(200, seat), ENDED], () => vi.advanceTimersByTime(20_000));
  expect(await reasonForGivingUp(caller)).toBe("ended");
});
