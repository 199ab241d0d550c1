/** The yardstick's process. It prints its address, and serves its figures as our server does. */

import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { AddressInfo } from "node:net";
import { processFigures } from "../../server/base/metrics/figures.ts";
import { totals, YardstickRoom } from "./room.ts";

const transport = new WebSocketTransport();
const server = new Server({
  transport,
  greet: false,
  express: (app) => {
    app.get("/admin/figures", (_, response) => {
      response.json({ ...processFigures(totals.rooms, totals.lateness), hits: totals.hits });
    });
  },
});
server.define("hockey", YardstickRoom);
await server.listen(0, "127.0.0.1");
console.log(`http://localhost:${(transport.server!.address() as AddressInfo).port}`);
