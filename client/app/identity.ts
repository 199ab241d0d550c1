import type { Caller } from "../net/api.ts";

const SECRET_KEY = "fieldhouse.secret";
const DEVICE_KEY = "fieldhouse.device";

function keptKey(storage: Storage, name: string): string {
  const key = storage.getItem(name) ??
    Array.from(
      crypto.getRandomValues(new Uint8Array(32)),
      (byte) => byte.toString(16).padStart(2, "0"),
    )
      .join("");
  storage.setItem(name, key);
  return key;
}

/** This browser's player. The secret is made on the first visit. */
export function caller(): Caller {
  return { origin: location.origin, secret: keptKey(localStorage, SECRET_KEY) };
}

/** Makes this browser a new player from its next call on. */
export function forgetPlayer(): void {
  localStorage.removeItem(SECRET_KEY);
}

/** This tab's claim on its seats. It survives a reload, and a second tab has its own. */
export function deviceKey(): string {
  return keptKey(sessionStorage, DEVICE_KEY);
}
