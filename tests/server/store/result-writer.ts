/** A process that records results without end, and prints each one's id once it is saved. */

import process from "node:process";
import { FADE_WINDOW_MS } from "../../../server/records/results/rating-shares.ts";
import { openStore } from "../../../server/cli/open-store.ts";
import { enrolled, NOW, play } from "../records/results/matches.ts";

const ROOMS = 4;

const store = await openStore(JSON.parse(process.argv[2]));
const [ann, bob] = await enrolled(store, 2);
setInterval(() => store.health().up || console.log("down"), 50);

// Every run starts from the same ids, as a server that resumed its matches would.
for (let room = 0; room < ROOMS; room++) {
  (async () => {
    for (let round = 0;; round++) {
      const id = `${room}-${round}`;
      // Wins over one rival stop being rated if they come close together.
      const at = NOW + (round * ROOMS + room) * FADE_WINDOW_MS;
      await play(store, [[ann], [bob]], [7, round % 7], { id, at, course: "daily" });
      console.log(id);
    }
  })();
}
