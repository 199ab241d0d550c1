import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import process from "node:process";
import { expect, onTestFinished, vi } from "vitest";

/** A plain shell's: how npm reaches its registry, and nothing of this checkout or its settings. */
export const PLAIN_SHELL = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) =>
      /^(HOME|NODE_EXTRA_CA_CERTS|\w+_proxy|npm_config_(registry|cache|cafile))$/i.test(name)
    ),
  ),
  PATH: process.env.PATH.split(delimiter).filter((path) => !path.includes("node_modules"))
    .join(delimiter),
  HOST: "127.0.0.1",
  PORT: "0",
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

/** A program's standard output, trimmed. If it fails, the error has all that it printed. */
export function run(program, words, options = {}) {
  return new Promise((resolve, reject) => {
    execFile(program, words, { maxBuffer: 2 ** 26, ...options }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout.trim());
    });
  });
}

/** Starts a program that lasts as long as the running test, or until `stop` gives its exit code. */
export function start(program, words, options = {}) {
  const child = spawn(program, words, options);
  // Unlike "exit", this waits for any process that was left holding the program's output.
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => output += text);
  async function stop() {
    // After `child.kill`, Deno reports the signal in place of the exit code.
    if (child.exitCode === null && child.signalCode === null) process.kill(child.pid, "SIGTERM");
    return (await closed)[0];
  }
  onTestFinished(stop);
  return {
    pid: child.pid,
    stop,
    output: () => output,
    /** The match of `pattern`, once the program has printed it. */
    async says(pattern) {
      const isOver = () => pattern.test(output) || child.exitCode !== null;
      await vi.waitUntil(isOver, { timeout: 400_000 });
      expect(output).toMatch(pattern);
      return output.match(pattern);
    },
  };
}

/** Where a server that was given PORT=0 listens. */
export async function addressOf(server) {
  const [, port] = await server.says(/On this machine: +http:\/\/localhost:(\d+)\n/);
  return `http://127.0.0.1:${port}`;
}
