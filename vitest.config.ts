import { defineConfig } from "vitest/config";
import { apiSources } from "./scripts/api-sources.ts";
import { versionConstants } from "./scripts/versions.ts";
import { retryReporter } from "./tests/support/retry-reporter.ts";

const FOLDERS = "{tests,games/*/tests}";
/** Tests named `*.full.test.ts` need system packages or minutes of CPU. */
const FULL = `${FOLDERS}/**/*.full.test.ts`;
/**
 * A stall of the machine can fail a test that draws in a browser, so these alone may run twice.
 * Any other test that fails now and then has found a race, and so has one of restarts.
 */
const BROWSER = [
  "games/*/tests/browser/*.full.test.ts",
  "tests/browser/!(restarts).full.test.ts",
  "tests/client/scenes/*.full.test.ts",
];

/** They take no notice of the clock, so they may share the machine. The others run one at a time. */
const SIMULATIONS = ["games/*/tests/rules/*.full.test.ts", "tests/shared/**/*.full.test.ts"];

const SLOW = { fileParallelism: false, testTimeout: 600_000, hookTimeout: 300_000 };

export default defineConfig({
  plugins: [apiSources()],
  define: versionConstants(),
  test: {
    reporters: ["default", retryReporter],
    // Vitest would leave a core free, which on two cores doubles the time.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: [FULL],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: { ...SLOW, name: "full", include: [FULL], exclude: [...BROWSER, ...SIMULATIONS] },
      },
      {
        extends: true,
        test: { ...SLOW, name: "simulations", include: SIMULATIONS, fileParallelism: true },
      },
      {
        extends: true,
        test: { ...SLOW, name: "browser", include: BROWSER, retry: 1 },
      },
    ],
  },
});
