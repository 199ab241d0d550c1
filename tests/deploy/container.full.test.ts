/** The real Dockerfile and the real Caddyfile. `docs/deploying.md` says what this leaves untried. */

import { chownSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { findProgram } from "../support/programs.ts";
import { ROOT } from "../support/server-process.ts";
import { until } from "../support/visitors.ts";
import { playAndSaveReplay } from "./playable.ts";
import { addressOf, run, start } from "./run.ts";
import { contained, DENO_UID, openBuildah, STAND_IN } from "./stand-in-image.ts";

const ADMIN_TOKEN = "an admin token";
const LOOPBACK = { HOST: "127.0.0.1", PORT: "0" };
const folder = mkdtempSync(join(tmpdir(), "fieldhouse-image-"));
const image = { root: "", volume: join(folder, "volume"), config: null };

beforeAll(async () => {
  const buildah = await openBuildah(folder);
  await buildah(
    ...["bud", "--isolation", "chroot", "--format", "docker", "--pull-never", "-t", "fieldhouse"],
    ...["--build-arg", `DENO_IMAGE=${STAND_IN}`, "--build-arg", `NODE_IMAGE=${STAND_IN}`, ROOT],
  );
  image.config =
    JSON.parse(await buildah("inspect", "--type", "image", "fieldhouse")).Docker.config;
  image.root = await buildah("mount", await buildah("from", "--pull-never", "fieldhouse"));
  mkdirSync(image.volume);
  chownSync(image.volume, DENO_UID, DENO_UID);
}, 900_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const cli = (words, settings?) =>
  contained(image, [...image.config.Entrypoint, ...words], settings);

async function adapt(profile, DOMAIN) {
  const file = join(ROOT, `deploy/${profile}.Caddyfile`);
  const words = ["adapt", "--adapter", "caddyfile", "--config", file];
  return await run(findProgram("caddy", "caddy"), words, { env: { DOMAIN, HOME: folder } });
}

/** Caddy as the profile "one" sets it up, but on loopback and without a certificate. */
async function behindCaddy(origin) {
  const probe = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const address = `127.0.0.1:${probe.addr.port}`;
  const config = (await adapt("one", `http://${address}`))
    .replace(`":${probe.addr.port}"`, `"${address}"`).replace("server:2567", new URL(origin).host);
  writeFileSync(join(folder, "caddy.json"), config);
  probe.close();
  const words = ["run", "--config", join(folder, "caddy.json")];
  await start(findProgram("caddy", "caddy"), words, { env: { HOME: folder } }).says(/serving/);
  return `http://${address}`;
}

test("the image has the built server and page alone, on the Deno that npm installs", () => {
  expect(readdirSync(join(image.root, "app")).sort()).toEqual(["client", "server"]);
  expect(readdirSync(image.root)).not.toContain("source");
  expect(image.config.Volumes).toEqual({ "/data": {} });
  const { deno } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).dependencies;
  expect(readFileSync(join(ROOT, "Dockerfile"), "utf8")).toContain(`deno:debian-${deno}\n`);
});

test("its root is read-only, and Deno may read nothing outside the app and its data", async () => {
  await expect(run(...contained(image, ["touch", "/tmp/file"]))).rejects.toThrow("Read-only");
  await expect(run(...cli(["restore", "/etc/passwd"]))).rejects.toThrow("Requires read access");
});

test("a volume that its user cannot write to stops the start with one line", async () => {
  const volume = join(folder, "owned-by-root");
  mkdirSync(volume, { mode: 0o755 });
  const server = start(...contained({ ...image, volume }, image.config.Entrypoint, LOOPBACK));
  await server.says(/^error: Cannot open the data in \/data.*\n$/);
});

test("it serves a whole match behind Caddy, and keeps the result over a restart", async () => {
  const settings = { ...LOOPBACK, ADMIN_TOKEN, TRUST_PROXY: "1" };
  const server = start(...cli(image.config.Cmd, settings));
  const origin = await addressOf(server);
  expect(readFileSync(`/proc/${server.pid}/status`, "utf8")).toContain(`Uid:\t${DENO_UID}\t`);
  const [, ...probe] = image.config.Healthcheck.Test;
  const checkHealth = () => run(...contained(image, probe, { PORT: new URL(origin).port }));
  await checkHealth();

  const outside = await behindCaddy(origin);
  const player = await playAndSaveReplay(outside, join(image.volume, "match.json"));
  expect(await run(...cli(["replay", "verify", "match.json"]))).toContain("Matches");
  expect(await run(...cli(["backup", "copy.db"]))).toContain("Backed up");
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  expect(await (await fetch(`${outside}/metrics`, { headers })).text()).toContain("store_up 1");
  expect(await server.stop()).toBe(0);
  expect(server.output()).not.toContain('"ERROR"');
  await expect(checkHealth()).rejects.toThrow();

  const again = await addressOf(start(...cli(image.config.Cmd, settings)));
  await until(async () =>
    expect(await callApi({ ...player, origin: again }, "GET", "players/me"))
      .toMatchObject({ matchCount: 1 })
  );
});

test.each(["one", "several"])("Caddy takes the profile %s, for HTTPS", async (profile) => {
  const { servers } = JSON.parse(await adapt(profile, "play.example.com")).apps.http;
  expect(Object.values(servers)).toMatchObject([
    { listen: [":443"], routes: [{ match: [{ host: ["play.example.com"] }] }] },
  ]);
});
