/** The seeds of daily challenges. They come from a key in the store, so none can be had early. */

import { createHmac, randomBytes } from "node:crypto";
import { seedFrom } from "../../base/seeds.ts";
import type { DailySeeds } from "../services.ts";
import type { Store } from "../store.ts";
import { periodKey } from "./periods.ts";

const KEY_BYTES = 32;

export interface DailySeedService extends DailySeeds {
  /** Settles once the key is here, or the store is found to be away. It comes when the store does. */
  load(): Promise<void>;
}

/** Once the key is here it stays, so a later outage changes nothing. */
export function createDailySeeds(store: Store): DailySeedService {
  let key: string | null = null;
  let request: Promise<unknown> | null = null;

  function askForKey(): Promise<unknown> {
    return request ??= store.write("agreeDailyKey", randomBytes(KEY_BYTES).toString("hex")).then(
      (agreed) => key = agreed,
      // The queue has logged why it dropped the write. The next daily run asks again.
      () => request = null,
    );
  }

  return {
    async load() {
      const answer = askForKey();
      await store.flush();
      if (store.health().up) await answer;
    },

    seedOf(game, board, time) {
      if (key === null) {
        void askForKey();
        return null;
      }
      const challenge = `${game}/${board}/${periodKey("day", time)}`;
      return seedFrom(createHmac("sha256", key).update(challenge).digest());
    },
  };
}
