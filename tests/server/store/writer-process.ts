/** Runs result-writer.ts, kills it, and checks what it left. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { query, testStore } from "./harness.ts";

const WRITER = fileURLToPath(new URL("result-writer.ts", import.meta.url));

export function startWriter(location, prefix = []) {
  const [program, ...args] = [...prefix, process.execPath, "run", "-A", WRITER];
  const child = spawn(program, [...args, JSON.stringify(location)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines = [];
  const output = createInterface(child.stdout).on("line", (line) => lines.push(line));
  const ended = once(output, "close");
  return {
    pid: child.pid,
    lines,
    /** Returns the ids of the results that it had called saved. */
    async kill() {
      child.kill("SIGKILL");
      await ended;
      return lines.filter((line) => line !== "down");
    },
  };
}

export async function expectEachOnce(location, savedIds) {
  await (await testStore(location)).close();
  const stored = new Set((await query(location, "select id from matches")).map(({ id }) => id));
  expect(savedIds.filter((id) => !stored.has(id))).toEqual([]);
  const counts = await query(
    location,
    `select matches as n from ratings union all select "matchCount" from players
     union all select count(*) from seats group by "playerId"`,
  );
  expect(counts.map(({ n }) => Number(n))).toEqual(Array(6).fill(stored.size));
}
