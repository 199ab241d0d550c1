/** Each way of getting Fieldhouse, from a copy of the sources that has nothing installed or built. */

import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findProgram } from "../support/programs.ts";
import { ROOT } from "../support/server-process.ts";
import { playAndSaveReplay } from "./playable.ts";
import { addressOf, PLAIN_SHELL as env, run, start } from "./run.ts";

const folder = mkdtempSync(join(tmpdir(), "fieldhouse-install-"));
const clone = join(folder, "clone");

beforeAll(async () => {
  const git = (cwd, ...words) => run(findProgram("git", "git"), words, { cwd, env });
  const files = await git(ROOT, "ls-files", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\n").filter((file) => existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(clone, file));
  }
  await git(clone, "init");
  await git(clone, "add", ".");
  await git(clone, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-mAll");
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("npm start is all that a fresh clone needs, and stopping npm stops the server", async () => {
  const npm = start("npm", ["start"], { cwd: clone, env });
  const origin = await addressOf(npm);
  await playAndSaveReplay(origin, join(folder, "clone.json"));
  await npm.stop();
  await expect(fetch(`${origin}/healthz`)).rejects.toThrow();
  expect(await run("git", ["status", "--short"], { cwd: clone, env })).toBe("");
});

/** Each installs into `cwd`, and returns the program. */
async function fromTarball(cwd) {
  const packed = await run("npm", ["pack", "--json", "--pack-destination", cwd], {
    cwd: clone,
    env,
  });
  await run("npm", ["install", "--global", "--prefix", cwd, JSON.parse(packed)[0].filename], {
    cwd,
    env,
  });
  return join(cwd, "bin/fieldhouse");
}

/** Not globally: npm then takes its own temporary clone for the package, and deletes it. */
async function fromGitUrl(cwd) {
  await run("npm", ["install", "--prefix", cwd, `git+${pathToFileURL(clone)}`], { cwd, env });
  return join(cwd, "node_modules/.bin/fieldhouse");
}

test.each([
  ["tarball", fromTarball],
  ["git-url", fromGitUrl],
])("installed from its %s, it serves a game and its other commands work", async (name, install) => {
  const cwd = join(folder, name);
  mkdirSync(cwd);
  const program = await install(cwd);
  const fieldhouse = (line) => run(program, line.split(" "), { cwd, env });

  const server = start(program, [], { cwd, env });
  await playAndSaveReplay(await addressOf(server), join(cwd, "match.json"));
  expect(await fieldhouse("backup copy.db")).toContain("Backed up");
  expect(await server.stop()).toBe(0);
  expect(await fieldhouse("restore copy.db")).toContain("Restored");
  expect(await fieldhouse("replay verify match.json")).toContain("Matches");
  expect(JSON.parse(await fieldhouse("simulate air-hockey --matches 1 --bots easy,hard --json")))
    .toMatchObject({ matches: 1 });
  expect(JSON.parse(await fieldhouse("loadtest --game air-hockey --rooms 1 --seconds 1 --json")))
    .toMatchObject({ rooms: 1 });
});
