import { randomInt } from "node:crypto";
import { createServer } from "node:net";

function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer().on("error", () => resolve(false));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(true)));
  });
}

/**
 * The first of `count` in a row. They are below those that the system hands out, so that nothing
 * takes one while its program restarts.
 */
export async function freePort(count = 1) {
  const first = randomInt(20_000, 32_000);
  const free = await Promise.all(Array.from({ length: count }, (_, i) => isFree(first + i)));
  return free.every(Boolean) ? first : freePort(count);
}
