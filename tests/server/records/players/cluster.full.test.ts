/** A player's changes between two real servers, which share a Redis and a PostgreSQL. */

import { expect, test } from "vitest";
import { callApi } from "../../../../client/net/api.ts";
import { createRoom } from "../../../../client/net/new-room.ts";
import { startCluster, until } from "../../../support/cluster.ts";
import { enter, stranger } from "../../../support/visitors.ts";
import { query } from "../../store/harness.ts";

test("a rename or a deletion on either server reaches a room, and its save", async () => {
  const { origin, servers, databaseUrl } = await startCluster();
  const host = stranger(origin);
  const code = await createRoom(host, { game: "air-hockey" });
  const watcher = await enter(host, code);
  const names = () => watcher.client.party.value.people.map(({ name }) => name);
  const saves = async () => JSON.stringify(await query({ databaseUrl }, "select saved from rooms"));

  for (const { url } of servers) {
    const guest = stranger(origin);
    const socket = await enter(guest, code);
    await callApi({ ...guest, origin: url }, "PUT", "me/name", { name: "Annika" });
    await until(() => expect(names()).toContain("Annika"));
    await until(async () => expect(await saves()).toContain("Annika"));
    await callApi({ ...guest, origin: url }, "DELETE", "me");
    await until(() => expect(socket.status.value.message).toContain("deleted your data"));
    await until(() => expect(names()).toHaveLength(1));
    await until(async () => expect(await saves()).not.toContain("Annika"));
  }
  watcher.leave();
});
