/** Finds a code that no room on any server has. A room's code is its Colyseus id. */

import { matchMaker } from "@colyseus/core";
import { codeLengthFor, LONGEST_CODE } from "../../shared/addresses/room-code.ts";
import { drawCode } from "../matchmaking/draw-code.ts";

/** Long enough for a new room to be listed and saved, after which its code is seen to be taken. */
const RESERVED_SECONDS = 60;
/** This many codes in a row are taken only if rooms that ended lately have used up the length. */
const UNLUCKY_DRAWS = 10;

/** `isStored` says whether a code is that of a saved room, or of one that ended lately. */
export async function claimCode(isStored: (code: string) => Promise<boolean>): Promise<string> {
  const { presence, driver, stats } = matchMaker;
  const rooms = (await stats.fetchAll()).reduce((sum, server) => sum + server.roomCount, 0);
  for (let draws = 0;; draws++) {
    const code = drawCode(draws < UNLUCKY_DRAWS ? codeLengthFor(rooms) : LONGEST_CODE);
    const key = `fieldhouse:claims:${code}`;
    const [claims] = await Promise.all([
      presence.incr(key),
      presence.expire(key, RESERVED_SECONDS),
    ]);
    if (claims === 1 && !await driver.has(code) && !await isStored(code)) return code;
  }
}
