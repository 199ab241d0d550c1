/** Real servers that can be stopped, killed and started again, alone or behind a real Caddy. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { onTestFinished, vi } from "vitest";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { startPostgres } from "../server/store/postgres-server.ts";
import { freePort } from "./ports.ts";
import { findProgram } from "./programs.ts";
import { environment, ROOT } from "./server-process.ts";

export const ADMIN_TOKEN = "an admin token";

export const until = (check, timeout = 120_000) => vi.waitFor(check, { timeout, interval: 100 });

/** A program that listens on `port`, and is killed when the test ends. */
export class Service {
  output = "";

  constructor(port, command, env) {
    Object.assign(this, { port, command, env, url: `http://127.0.0.1:${port}` });
    onTestFinished(() => this.stop("SIGKILL"));
  }

  async start() {
    const [program, ...words] = this.command;
    this.child = spawn(program, words, { env: this.env });
    this.running = true;
    this.exited = once(this.child, "exit").finally(() => this.running = false);
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on("data", (text) => this.output += text);
    }
    await until(() => this.answers()).catch(() => {
      throw new Error(`${program} did not start:\n${this.output}`);
    });
    return this;
  }

  async answers() {
    const socket = connect(this.port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }

  /** After `child.kill`, Deno would report the signal in place of the exit code. */
  signal(name) {
    if (this.running) process.kill(this.child.pid, name);
  }

  /** Returns the exit code. */
  async stop(signal = "SIGTERM") {
    this.signal(signal);
    return (await this.exited)[0];
  }
}

class Server extends Service {
  async answers() {
    const { ready } = await (await fetch(`${this.url}/readyz`)).json();
    if (!ready) throw new Error("The server is not ready.");
  }

  rooms() {
    return roomsAt(this.port);
  }
}

export async function roomsAt(port) {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  return (await (await fetch(`http://127.0.0.1:${port}/admin/figures`, { headers })).json()).rooms;
}

/** As in the container: no launcher, which a `kill -9` would hit instead, and few permissions. */
export function serverCommand(dist = join(ROOT, "dist")) {
  const permissions = ["net", "env", "read", "write", "sys=statfs,networkInterfaces,hostname"];
  return [
    ...[process.execPath, "run", "--no-config", "--no-prompt"],
    ...permissions.map((name) => `--allow-${name}`),
    ...[join(dist, "server/main.js"), "serve"],
  ];
}

export async function startSingleServer(settings = {}) {
  const port = await freePort();
  const env = environment({
    ...{ PORT: String(port), DATA_DIR: scratchDirectory(), ADMIN_TOKEN },
    ...{ DENO_NO_PACKAGE_JSON: "1", DENO_NO_UPDATE_CHECK: "1" },
    ...settings,
  });
  return new Server(port, serverCommand(), env).start();
}

export async function startRedis(...words) {
  const port = await freePort();
  const program = findProgram("redis-server", "redis-server");
  const command = [program, "--bind", "127.0.0.1", "--port", String(port), "--save", "", ...words];
  return new Service(port, command, environment()).start();
}

/** Under a path, each server's own line gains it, as docs/deploying.md says. */
async function startCaddy(servers, basePath) {
  const port = await freePort();
  const home = scratchDirectory();
  const file = join(home, "Caddyfile");
  const shipped = readFileSync(join(ROOT, "deploy/several.Caddyfile"), "utf8");
  const onLoopback = servers.reduce(
    (text, server) => text.replaceAll(`${server.env.SERVER_NAME}:2567`, `127.0.0.1:${server.port}`),
    shipped.replaceAll("/servers/", `${basePath}/servers/`).replace(
      "{$DOMAIN} {",
      `http://127.0.0.1:${port} {\nbind 127.0.0.1`,
    ),
  );
  writeFileSync(file, onLoopback);
  const command = [findProgram("caddy", "caddy"), "run", "--config", file];
  return new Service(port, command, environment({ HOME: home })).start();
}

/** A Redis and a PostgreSQL, with the settings that lead a server to them. */
export async function startDatabases() {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  onTestFinished(() => postgres.remove());
  const DATABASE_URL = await postgres.createDatabase();
  return {
    postgres,
    redis,
    shared: { DATABASE_URL, REDIS_URL: `redis://127.0.0.1:${redis.port}` },
  };
}

/** Two servers behind the Caddyfile that ships. Players come in at `origin`. */
export async function startCluster(settings = {}) {
  const { postgres, redis, shared } = await startDatabases();
  const servers = await Promise.all(
    ["a", "b"].map((SERVER_NAME) =>
      startSingleServer({ ...shared, SERVER_NAME, TRUST_PROXY: "1", ...settings })
    ),
  );
  const { url: origin } = await startCaddy(servers, basePathOf(settings.PUBLIC_URL));
  return { origin, servers, redis, postgres, databaseUrl: shared.DATABASE_URL };
}
