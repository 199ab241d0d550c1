import { expect, onTestFinished, test } from "vitest";
import { startServerProcess } from "../support/server-process.ts";
import { PLAIN_HOST, useArcade } from "./harness.ts";

const arcade = useArcade();

/** Where the QR code of a TV at `host` leads; null if it shows none. */
async function scan(host, { port } = arcade.server) {
  const tv = await arcade.open(`http://${host}:${port}/party/air-hockey`);
  const label = await tv.locator(".qr-code, .no-qr-code").getAttribute("alt");
  return label && label.replace("QR code for ", "");
}

test("a TV that phones cannot reach shows no QR code", async () => {
  expect([await scan("localhost"), await scan("127.0.0.1")]).toEqual([null, null]);
});

test("a TV's QR code has the address that it was opened at", async () => {
  expect(await scan(PLAIN_HOST)).toMatch(/^http:\/\/party\.test:\d+\/[A-Z]{4}\?pad=\d+$/);
});

test("on localhost, it has the address that the server shares", async () => {
  const server = await startServerProcess({ PUBLIC_URL: `http://${PLAIN_HOST}` });
  onTestFinished(server.stop);
  expect(await scan("localhost", server)).toMatch(/^http:\/\/party\.test\/[A-Z]{4}\?pad=\d+$/);
});
