/** Who this browser is. Its secret is in a cookie that pages cannot read, or is on its way there. */

import type { Caller, SecretOffer } from "../net/api.ts";
import { arcadeAddress } from "./address.ts";
import { gameList } from "./game-list.ts";
import { browserStorage, type KeyValueStore, tabStorage } from "./storage.ts";

/** Where the first release kept the secret. It is only ever removed once the cookie has it. */
const SECRET_KEY = "fieldhouse.secret";
/** The secret to use if the browser turns out to have no cookie. Tabs that open together share it. */
const OFFER_KEY = "fieldhouse.offer";
const DEVICE_KEY = "fieldhouse.device";

function keptKey(storage: KeyValueStore, name: string): string {
  const key = storage.get(name) ??
    Array.from(
      crypto.getRandomValues(new Uint8Array(32)),
      (byte) => byte.toString(16).padStart(2, "0"),
    )
      .join("");
  storage.set(name, key);
  return key;
}

function makeOffer(): SecretOffer {
  const secret = browserStorage.get(SECRET_KEY) ?? keptKey(browserStorage, OFFER_KEY);
  return {
    secret,
    onCookie(state) {
      browserStorage.set(OFFER_KEY, null);
      if (state === "same" && browserStorage.get(SECRET_KEY) === secret) {
        browserStorage.set(SECRET_KEY, null);
      }
    },
  };
}

let offer: SecretOffer | undefined;

/** This browser's player. */
export function caller(): Caller {
  return { origin: arcadeAddress(), offer: offer ??= makeOffer(), edition: gameList()?.edition };
}

/** This tab's claim on its seats. It survives a reload, and a second tab has its own. */
export function deviceKey(): string {
  return keptKey(tabStorage, DEVICE_KEY);
}
