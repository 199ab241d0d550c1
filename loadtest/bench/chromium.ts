import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import process from "node:process";
import type * as Playwright from "playwright-core";

/** The system's Chromium, which draws in software where there is no GPU. */
export function launchChromium(...args: string[]): Promise<Playwright.Browser> {
  const executablePath = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) {
    throw new Error("chromium is not on the PATH. On Debian: apt-get install chromium");
  }
  // Required, not imported: Playwright reads files of its own package, so it cannot be bundled.
  const { chromium }: typeof Playwright = createRequire(import.meta.url)("playwright-core");
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--enable-unsafe-swiftshader", ...args],
  });
}
