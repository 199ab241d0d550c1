import { execSync } from "node:child_process";
import process from "node:process";
import { StartFault } from "../server/base/settings.ts";

/** Runs npm in a folder, and returns what it prints. Windows can start it only through a shell. */
export function npm(words: string, cwd: string): string {
  try {
    return execSync(`npm ${words} --loglevel=error`, {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", process.stderr],
    });
  } catch {
    throw new StartFault(`"npm ${words}" failed in ${cwd}.`);
  }
}
