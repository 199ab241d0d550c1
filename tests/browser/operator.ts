/** Steps that the tests of the admin page share. */

import { judge } from "../../server/records/results/judging.ts";
import { openStore } from "../../server/cli/open-store.ts";
import { card } from "../../games/rowing/card.ts";
import { match } from "../server/records/results/matches.ts";
import { press } from "./harness.ts";

export async function signIn(page, token) {
  await page.getByLabel("Admin token").fill(token);
  await press(page, "Sign in");
}

/** Stores a player's run behind the server's back, and returns the call for its leaderboard. */
export async function postScore({ dataDir }, playerId) {
  const [{ id, options }] = card.boards;
  const [start, end] = match([[playerId]], [61_250], { course: "lake" });
  const run = { ...start, game: { card }, setup: { ...start.setup, options } };
  const store = await openStore({ dataDir });
  await store.write("recordResult", judge(run, end, Date.now())).finally(store.close);
  return `leaderboards/${card.id}/${id}`;
}
