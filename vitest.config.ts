import { defineConfig } from "vitest/config";
import { versionConstants } from "./scripts/versions.ts";
import { retryReporter } from "./tests/support/retry-reporter.ts";

/** Tests named `*.full.test.ts` need system packages or minutes of CPU, and run one at a time. */
const FULL = "tests/**/*.full.test.ts";
/**
 * A stall of the machine can fail a test that draws in a browser, so these alone may run twice.
 * Any other test that fails now and then has found a race, and so has one of restarts.
 */
const BROWSER = ["tests/browser/!(restarts).full.test.ts", "tests/client/scenes/*.full.test.ts"];

const SLOW = { fileParallelism: false, testTimeout: 600_000, hookTimeout: 300_000 };

export default defineConfig({
  define: versionConstants(),
  test: {
    reporters: ["default", retryReporter],
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["tests/**/*.test.ts"],
          exclude: [FULL],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: { ...SLOW, name: "full", include: [FULL], exclude: BROWSER },
      },
      {
        extends: true,
        test: { ...SLOW, name: "browser", include: BROWSER, retry: 1 },
      },
    ],
  },
});
