/** A real PostgreSQL of the test's own, from the system's package. */

import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "../../support/ports.ts";

const DEBIAN_HOME = "/usr/lib/postgresql";

function findPrograms() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME).sort().reverse() : [];
  const directory = versions.map((version) => join(DEBIAN_HOME, version, "bin"))
    .concat(process.env.PATH.split(delimiter))
    .find((directory) => existsSync(join(directory, "initdb")));
  if (directory) return directory;
  throw new Error("These tests need PostgreSQL. Install it with: sudo apt install postgresql");
}

/** PostgreSQL refuses to run as root, so root runs it as the account that the package made. */
function account() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function startPostgres() {
  const programs = findPrograms();
  const owner = account();
  const home = mkdtempSync(join(tmpdir(), "fieldhouse-postgres-"));
  if (owner.uid) chownSync(home, owner.uid, owner.gid);
  const port = await freePort();

  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ["-D", "data", ...args], { cwd: home, ...owner });
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => run("pg_ctl", "start", "--wait", "--log", "log", "-o", options);
  const crash = () => run("pg_ctl", "stop", "--mode", "immediate");
  const urlOf = (database) => `postgres://fieldhouse@127.0.0.1:${port}/${database}`;

  await run("initdb", "--username=fieldhouse", "--auth=trust", "--encoding=UTF8", "--no-sync");
  await start();
  let databases = 0;
  return {
    start,
    crash,
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `test${++databases}`;
      await queryPostgres(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await crash();
      rmSync(home, { recursive: true });
    },
  };
}

export async function queryPostgres(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}
