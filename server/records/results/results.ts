import type { Results } from "../services.ts";
import { StoreUnavailable } from "../../store/faults.ts";
import type { Store } from "../store.ts";
import { judge } from "./judging.ts";
import { NEWCOMER, shownRating } from "./ratings.ts";

export function createResults(store: Store): Results {
  return {
    record: (start, end) => store.write("recordResult", judge(start, end, Date.now())),

    async rating(playerId, game) {
      try {
        return shownRating(await store.read("skill", { playerId, game }) ?? NEWCOMER);
      } catch (error) {
        if (error instanceof StoreUnavailable) return shownRating(NEWCOMER);
        throw error;
      }
    },
  };
}
