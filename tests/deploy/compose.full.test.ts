/** compose.yaml as Compose itself reads it, with the .env that the docs have an operator make. */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "../../server/base/settings.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { findProgram } from "../support/programs.ts";
import { ROOT } from "../support/server-process.ts";
import { run } from "./run.ts";

const DOMAIN = "play.example.com";

async function configWith(values) {
  const cwd = scratchDirectory();
  cpSync(join(ROOT, "compose.yaml"), join(cwd, "compose.yaml"));
  const example = readFileSync(join(ROOT, "deploy/example.env"), "utf8");
  const filled = example.replace(
    /^(\w+)=(.*)$/gm,
    (_, name, old) => `${name}=${values[name] ?? old}`,
  );
  writeFileSync(join(cwd, ".env"), filled);
  const yaml = await run(findProgram("docker-compose", "docker-compose"), ["config"], {
    cwd,
    env: {},
  });
  // Debian's Compose prints only YAML, and brings the Python that can turn that into JSON.
  const convert = "import json, sys, yaml; print(json.dumps(yaml.safe_load(sys.argv[1])))";
  return JSON.parse(await run("/usr/bin/python3", ["-c", convert, yaml]));
}

/** The services that the chosen profile starts. */
async function servicesWith(values) {
  const { services } = await configWith(values);
  const chosen = values.COMPOSE_PROFILES ?? "one";
  return Object.fromEntries(
    Object.entries(services).filter(([, { profiles }]) => profiles?.includes(chosen) ?? true),
  );
}

const publishing = (services) => Object.keys(services).filter((name) => services[name].ports);

test("a domain is all that one server needs, and it has no default token", async () => {
  await expect(servicesWith({})).rejects.toThrow("set DOMAIN");
  const services = await servicesWith({ DOMAIN });
  expect([Object.keys(services), publishing(services)]).toEqual([["caddy", "server"], ["caddy"]]);
  expect(JSON.stringify(services.caddy.volumes)).toContain("deploy/one.Caddyfile");
  expect(readSettings(services.server.environment))
    .toMatchObject({ publicUrl: `https://${DOMAIN}`, trustedProxies: 1, adminToken: undefined });
});

test("Caddy is on a network with IPv6, so that it sees each visitor's own address", async () => {
  const { services, networks } = await configWith({ DOMAIN });
  expect(Object.keys(services.caddy.networks ?? { default: null })).toEqual(["default"]);
  expect(networks.default.enable_ipv6).toBe(true);
});

test("several servers share databases that publish no port and have no default password", async () => {
  const several = { DOMAIN, COMPOSE_PROFILES: "several" };
  const { postgres, redis } = await servicesWith(several);
  expect([postgres.environment.POSTGRES_PASSWORD, redis.environment.REDISCLI_AUTH]).toEqual([
    "",
    "",
  ]);
  const script = redis.command.at(-1).replace("$$", () => "$");
  await expect(run("sh", ["-c", script], { env: redis.environment })).rejects.toThrow(
    "Set REDIS_PASSWORD in .env\n",
  );

  const services = await servicesWith({
    ...several,
    POSTGRES_PASSWORD: "p1",
    REDIS_PASSWORD: "p2",
  });
  expect(publishing(services)).toEqual(["caddy"]);
  const caddyfile = readFileSync(join(ROOT, "deploy/several.Caddyfile"), "utf8");
  for (const name of ["a", "b"]) {
    const { environment, volumes } = services[name];
    // What a server spools at a shutdown must outlast its container.
    expect(JSON.stringify(volumes)).toMatch(/"data:\/data|"source":"data"/);
    expect(readSettings(environment).databaseUrl).toBe(
      "postgres://fieldhouse:p1@postgres/fieldhouse",
    );
    expect(caddyfile).toContain(`/servers/${environment.SERVER_NAME}/* ${name}:2567`);
  }
});
