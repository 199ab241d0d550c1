import { randomInt } from "node:crypto";
import { createServer } from "node:net";

/** Below those that the system hands out, so that nothing takes it while its program restarts. */
export function freePort() {
  const port = randomInt(20_000, 32_000);
  return new Promise((resolve) => {
    const probe = createServer().on("error", () => resolve(freePort()));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(port)));
  });
}
