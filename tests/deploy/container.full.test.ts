/** The real Dockerfile and the real Caddyfile. `docs/deploying.md` says what this leaves untried. */

import { chownSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { createRoom } from "../../client/net/new-room.ts";
import { startPostgres } from "../server/store/postgres-server.ts";
import { copyOfGame } from "../support/added-game.ts";
import { startRedis } from "../support/cluster.ts";
import { freePort } from "../support/ports.ts";
import { findProgram } from "../support/programs.ts";
import { ROOT } from "../support/server-process.ts";
import { enter, stranger, until } from "../support/visitors.ts";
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

/** Caddy as a profile sets it up, but on loopback, with no certificate. `origins` are by service. */
async function behindCaddy(profile, origins) {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const config = (await adapt(profile, `http://${address}`))
    .replace(`":${port}"`, `"${address}"`).replace(
      /(\w+):2567(?=")/g,
      (_, service) => new URL(origins[service]).host,
    );
  writeFileSync(join(folder, "caddy.json"), config);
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

test("it plays a built game under /games, and builds none", async () => {
  const game = copyOfGame();
  onTestFinished(game.remove);
  game.build();
  cpSync(join(game.folder, "dist"), join(image.root, "games/raft/dist"), { recursive: true });
  const simulate = (GAMES) => run(...cli(["simulate", "my-game", "--matches", "1"], { GAMES }));
  expect(await simulate("rowing,/games/raft")).toContain("My Game, 1 match");
  await expect(simulate("/srv/raft")).rejects.toThrow("keep games under /games");
  await expect(run(...cli(["build", "/games/raft"]))).rejects.toThrow("only serves games");
});

test("a volume that its user cannot write to stops the start with one line", async () => {
  const volume = join(folder, "owned-by-root");
  mkdirSync(volume, { mode: 0o755 });
  const server = start(...contained({ ...image, volume }, image.config.Entrypoint, LOOPBACK));
  await server.says(/^error: Cannot open the data in \/data: .* set DATA_DIR .*\n$/);
});

test("it serves a whole match behind Caddy, and keeps the result over a restart", async () => {
  const settings = { ...LOOPBACK, ADMIN_TOKEN, TRUST_PROXY: "1" };
  const server = start(...cli(image.config.Cmd, settings));
  const origin = await addressOf(server);
  expect(readFileSync(`/proc/${server.pid}/status`, "utf8")).toContain(`Uid:\t${DENO_UID}\t`);
  const [, ...probe] = image.config.Healthcheck.Test;
  const checkHealth = () => run(...contained(image, probe, { PORT: new URL(origin).port }));
  await checkHealth();

  const outside = await behindCaddy("one", { server: origin });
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

test("two of it share rooms behind Caddy, and either one's admin page reaches both", async () => {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis("--requirepass", "p2")]);
  onTestFinished(() => postgres.remove());
  const settings = {
    ...{ ...LOOPBACK, ADMIN_TOKEN, DATABASE_URL: await postgres.createDatabase() },
    REDIS_URL: `redis://:p2@127.0.0.1:${redis.port}`,
  };
  const serve = (SERVER_NAME) => addressOf(start(...cli(["serve"], { ...settings, SERVER_NAME })));
  const [a, b] = await Promise.all([serve("a"), serve("b")]);
  const player = stranger(await behindCaddy("several", { a, b }));
  const admin = (origin, path, method = "GET", body?) =>
    fetch(`${origin}/admin/${path}`, {
      method,
      headers: { "authorization": `Bearer ${ADMIN_TOKEN}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    }).then((response) => response.json());

  const sockets = [];
  const roomsOn = async (origin) => (await admin(origin, "figures")).rooms;
  await until(async () => {
    sockets.push(await enter(player, await createRoom(player, { game: "air-hockey" })));
    expect(Math.min(await roomsOn(a), await roomsOn(b))).toBeGreaterThan(0);
  });
  const { rooms } = await admin(a, "rooms");
  expect(rooms.map(({ code }) => code).sort()).toEqual(sockets.map(({ code }) => code).sort());
  await admin(b, `players/${rooms[0].people[0].playerId}/ban`, "PUT", { banned: true });
  for (const { status } of sockets) {
    await until(() => expect(status.value.message).toContain("banned"));
  }
  await redis.stop();
  expect((await admin(a, "rooms")).error).toContain("Redis is away");
});

test.each(["one", "several"])("Caddy takes the profile %s, for HTTPS", async (profile) => {
  const { servers } = JSON.parse(await adapt(profile, "play.example.com")).apps.http;
  expect(Object.values(servers)).toMatchObject([
    { listen: [":443"], routes: [{ match: [{ host: ["play.example.com"] }] }] },
  ]);
});
