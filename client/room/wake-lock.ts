import { attemptAsync } from "../browser/optional.ts";

/** Keeps the screen on until `signal` aborts. A browser ends the lock each time a page is hidden. */
export function keepAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  function renew(): void {
    lock = lock.then((held) => {
      if ((held && !held.released) || document.hidden) return held;
      // There is none on a plain-HTTP page, and a low battery refuses it.
      return attemptAsync(() => navigator.wakeLock.request("screen"));
    });
  }

  renew();
  document.addEventListener("visibilitychange", renew, { signal });
  // Safari grants it only after a gesture.
  addEventListener("pointerup", renew, { signal });
  signal.addEventListener("abort", () => attemptAsync(async () => (await lock)?.release()));
}
