import { expect, test } from "vitest";
import { welcomeMessage } from "../../../server/cli/welcome.ts";

const localUrl = "http://localhost:2567";
const PLAIN = { selfSigned: false, inTerminal: false };

test("the host is told every address, the likeliest first, and the data folder", () => {
  const sharedUrls = ["http://10.0.0.23:2567", "http://192.168.56.1:2567"];
  expect(welcomeMessage({ localUrl, sharedUrls }, { dataDir: "/srv/data" }, PLAIN)).toContain(`
  On this machine:  http://localhost:2567
  On other devices: http://10.0.0.23:2567
    or else try:    http://192.168.56.1:2567
  Data is kept in:  /srv/data
`);
});

test("a database is named by its setting, which may hold a password", () => {
  const settings = { dataDir: "/srv/data", databaseUrl: "postgres://ann:secret@db.test/arcade" };
  const message = welcomeMessage({ localUrl, sharedUrls: [] }, settings, PLAIN);
  expect(message).toContain("DATABASE_URL");
  expect(message).not.toMatch(/secret|srv|other devices/);
});
