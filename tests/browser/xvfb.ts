import { spawn } from "node:child_process";
import { once } from "node:events";
import { findProgram } from "../support/programs.ts";

/** A display in memory. Firefox finds Mesa's software WebGL only through one, even when headless. */
export async function startDisplay() {
  const xvfb = spawn(findProgram("Xvfb", "xvfb"), ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(xvfb.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => xvfb.kill() };
}
