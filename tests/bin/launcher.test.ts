import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { expect, onTestFinished, test } from "vitest";
import { environment, ROOT } from "../support/server-process.ts";

test("on Windows, Ctrl-C lets the server save its rooms and end by itself", async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "fieldhouse-"));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true, force: true }));
  const words = ["--require", "./tests/bin/as-on-windows.cjs", "bin/fieldhouse.js", "serve"];
  const launcher = spawn("node", words, { cwd: ROOT, env: environment({ DATA_DIR }) });
  let output = "";
  launcher.stdout.on("data", (text) => output += text);
  while (!output.includes("Press Ctrl-C")) await once(launcher.stdout, "data");
  // After `launcher.kill`, Deno would report that signal in place of the exit code.
  process.kill(launcher.pid, "SIGINT");
  expect(await once(launcher, "exit")).toEqual([0, null]);
  expect(output).toContain(`Data is kept in:  ${DATA_DIR}\n`);
});
