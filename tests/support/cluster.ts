/** Real servers that can be stopped, killed and started again, alone or behind a real Caddy. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { onTestFinished, vi } from "vitest";
import { scratchDirectory } from "../server/store/harness.ts";
import { startPostgres } from "../server/store/postgres-server.ts";
import { freePort } from "./ports.ts";
import { findProgram } from "./programs.ts";
import { environment, ROOT } from "./server-process.ts";

export const ADMIN_TOKEN = "an admin token";

export const until = (check, timeout = 120_000) => vi.waitFor(check, { timeout, interval: 100 });

/** A program that listens on `port`, and is killed when the test ends. */
class Service {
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

  async rooms() {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
    return (await (await fetch(`${this.url}/admin/figures`, { headers })).json()).rooms;
  }
}

/** The built server, without its launcher, which a `kill -9` would hit instead. */
export function serverCommand(dist = join(ROOT, "dist")) {
  return [process.execPath, "run", "-A", "--no-config", join(dist, "server/main.js"), "serve"];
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

async function startCaddy(servers) {
  const port = await freePort();
  const home = scratchDirectory();
  const file = join(home, "Caddyfile");
  const upstreams = servers.map((server) => `127.0.0.1:${server.port}`);
  const lines = [
    ...["{", "admin off", "}", `http://127.0.0.1:${port} {`, "bind 127.0.0.1"],
    ...servers.map(({ env }, i) => `reverse_proxy /servers/${env.SERVER_NAME}/* ${upstreams[i]}`),
    ...[
      `reverse_proxy ${upstreams.join(" ")} {`,
      "lb_try_duration 5s",
      "health_uri /healthz",
      "health_interval 1s",
      "}",
      "}",
    ],
  ];
  writeFileSync(file, lines.join("\n"));
  const command = [findProgram("caddy", "caddy"), "run", "--config", file];
  return new Service(port, command, environment({ HOME: home })).start();
}

/** Two servers with a Redis and a PostgreSQL. Players come in at `origin`. */
export async function startCluster(settings = {}) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  onTestFinished(() => postgres.remove());
  const databaseUrl = await postgres.createDatabase();
  const servers = await Promise.all(["a", "b"].map((SERVER_NAME) =>
    startSingleServer({
      ...{ SERVER_NAME, DATABASE_URL: databaseUrl, REDIS_URL: `redis://127.0.0.1:${redis.port}` },
      ...{ TRUST_PROXY: "1", ...settings },
    })
  ));
  const { url: origin } = await startCaddy(servers);
  return { origin, servers, redis, postgres, databaseUrl };
}
