/** Passes sockets on to the other processes of `serve --processes`, so that all share one port. */

import type { IncomingMessage, Server } from "node:http";
import { connect } from "node:net";

/** By server name: its port on this machine. */
export type Siblings = ReadonlyMap<string, number>;

/** The port of the sibling that a socket is meant for, if it is meant for one. */
export function siblingPort(siblings: Siblings, { url }: IncomingMessage): number | undefined {
  return siblings.get(url?.match(/^\/servers\/([^/]+)\//)?.[1] ?? "");
}

/** It reads nothing past the first line: the sibling applies every check and limit itself. */
export function relaySockets(listener: Server, siblings: Siblings): void {
  listener.on("upgrade", (request, visitor, head) => {
    const port = siblingPort(siblings, request);
    if (port === undefined) return;
    const sibling = connect({ host: "127.0.0.1", port, noDelay: true });
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    sibling.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`, "latin1");
    sibling.write(head);
    for (const [from, to] of [[visitor, sibling], [sibling, visitor]]) {
      from.on("error", () => to.destroy()).on("close", () => to.end()).pipe(to);
    }
  });
}
