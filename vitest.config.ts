import { defineConfig } from "vitest/config";
import { versionConstants } from "./scripts/versions.ts";

/** Tests named `*.full.test.ts` need system packages or minutes of CPU, and run one at a time. */
const FULL = "tests/**/*.full.test.ts";

export default defineConfig({
  define: versionConstants(),
  test: {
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
        test: {
          name: "full",
          include: [FULL],
          fileParallelism: false,
          // They race real browsers and processes, so one stall of the machine can fail one.
          retry: 1,
          testTimeout: 600_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
