/** Names each test that was run a second time, which a run that passes would otherwise hide. */

import type { Reporter } from "vitest/node";

export const retryReporter: Reporter = {
  onTestRunEnd(modules) {
    for (const module of modules) {
      for (const test of module.children.allTests()) {
        if (!test.diagnostic()?.retryCount) continue;
        console.log(`RETRIED ${module.relativeModuleId} > ${test.fullName}`);
        console.log(`  It first failed with: ${test.result().errors?.[0]?.message}`);
      }
    }
  },
};
