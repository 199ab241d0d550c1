/** A server that has TLS_CERT, and so no proxy to renew its certificate or hold its connections. */

import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { homeCertificate } from "../../server/http/certificate.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { ADMIN_TOKEN, until } from "../support/cluster.ts";
import { startServerProcess } from "../support/server-process.ts";
import { playUndisturbed } from "./players.ts";

const made = () => homeCertificate(scratchDirectory());
const fingerprintOf = ({ cert }) => new X509Certificate(cert).fingerprint256;

async function connectTo({ port }) {
  const socket = connect({ host: "127.0.0.1", port, rejectUnauthorized: false });
  onTestFinished(() => socket.destroy());
  await once(socket, "secureConnect");
  return {
    fingerprint: socket.getPeerCertificate().fingerprint256,
    /** The answer's first piece, headers and all. */
    async get(path) {
      const answered = once(socket, "data");
      socket.write(`GET ${path} HTTP/1.1\r\nHost: here\r\nX-Admin-Token: ${ADMIN_TOKEN}\r\n\r\n`);
      return String(await answered);
    },
  };
}

test("a renewed certificate is taken up, and matches and idle connections go on", async () => {
  const [old, renewed] = [await made(), await made()];
  const folder = scratchDirectory();
  const [TLS_CERT, TLS_KEY] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  writeFileSync(TLS_CERT, old.cert);
  writeFileSync(TLS_KEY, old.key);
  const server = await startServerProcess({ TLS_CERT, TLS_KEY, ADMIN_TOKEN });
  onTestFinished(server.stop);
  const shown = async () => (await connectTo(server)).fingerprint;
  const figures = async () => (await connectTo(server)).get("/admin/figures");

  // Caddy keeps an idle connection for two minutes, and the server must not close it first.
  const idle = await connectTo(server);
  const [, seconds] = (await idle.get("/healthz")).match(/keep-alive: timeout=(\d+)/i);
  expect(Number(seconds)).toBeGreaterThan(120);

  async function renew() {
    await until(async () => expect(await figures()).toContain('"rooms":2'));
    writeFileSync(TLS_CERT, renewed.cert);
    await until(() => expect(server.output()).toMatch(/old certificate stays.*not the key/));
    expect(await shown()).toBe(fingerprintOf(old));

    writeFileSync(TLS_KEY, renewed.key);
    await until(async () => expect(await shown()).toBe(fingerprintOf(renewed)), 30_000);
  }
  // The players trust only the old certificate, so none could have come back after a drop.
  await Promise.all([playUndisturbed(server.url, [old], 8), renew()]);
  expect(await idle.get("/healthz")).toContain("200 OK");
});
