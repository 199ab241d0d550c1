import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { fetchText } from "../../client/net/api.ts";
import { playToTheEnd, stranger, until } from "../support/visitors.ts";

/** Loads the page and its script, plays a match to its stored result, and saves the replay. */
export async function playAndSaveReplay(origin, file) {
  const page = await (await fetch(`${origin}/play/air-hockey`)).text();
  const script = await fetch(origin + page.match(/<script[^>]* src="([^"]+)"/)[1]);
  expect(script.headers.get("content-type")).toContain("javascript");

  const player = stranger(origin);
  const id = await playToTheEnd(player);
  const replay = await until(() => fetchText(player, "GET", `replays/${id}`));
  writeFileSync(file, replay);
  return player;
}
