import { checkFileSize, readReplay } from "../../shared/replay/file.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { Script, unknownGame } from "../../shared/replay/script.ts";
import { caller } from "../browser/identity.ts";
import type { GameClient } from "../games/contract.ts";
import { findListing } from "../games/registry.ts";
import { fetchText } from "../net/api.ts";

export interface OpenReplay {
  /** Null for one that came from a file. */
  id: string | null;
  client: GameClient;
  playback: Playback;
}

async function open(id: string | null, text: string): Promise<OpenReplay> {
  const replay = await readReplay(text);
  const listing = findListing(replay.game);
  if (!listing) throw unknownGame(replay);
  const { client } = await listing.load();
  return { id, client, playback: new Playback(new Script(client.game, replay)) };
}

export async function openFromServer(id: string): Promise<OpenReplay> {
  return open(id, await fetchText(caller(), "GET", `replays/${encodeURIComponent(id)}`));
}

export async function openFromFile(file: File): Promise<OpenReplay> {
  checkFileSize(file.size);
  return open(null, await file.text());
}
