/** Passes sockets on to the other processes of `serve --processes`, so that all share one port. */

import type { Buffer } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import type { Siblings } from "../base/settings.ts";

type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** The port of the sibling that a socket is meant for, if it is meant for one. */
function siblingPort(siblings: Siblings, { url }: IncomingMessage): number | undefined {
  return siblings.get(url?.match(/^\/servers\/([^/]+)\//)?.[1] ?? "");
}

/** It reads nothing past the first line: the sibling applies every check and limit itself. */
export function relaySockets(siblings: Siblings, takeOwn: UpgradeListener): UpgradeListener {
  return (request, visitor, head) => {
    const port = siblingPort(siblings, request);
    if (port === undefined) return takeOwn(request, visitor, head);
    const sibling = connect({ host: "127.0.0.1", port, noDelay: true });
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    sibling.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`, "latin1");
    sibling.write(head);
    for (const [from, to] of [[visitor, sibling], [sibling, visitor]]) {
      from.on("error", () => to.destroy()).on("close", () => to.end()).pipe(to);
    }
  };
}
