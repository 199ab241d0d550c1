/** Room codes. A room's code is its Colyseus id. */

import { matchMaker } from "@colyseus/core";
import { randomInt } from "node:crypto";
import { CODE_LETTERS, codeLengthFor, LONGEST_CODE } from "../../shared/protocol/room-code.ts";

/** What can still be read as rude or hateful with no vowels. */
const RUDE =
  /CK|FK|FVC|SHT|CNT|PRK|KKK|NGG|NGR|FGT|FGS|TWT|WNK|PSS|SS$|SX|XXX|WTF|STF|BCH|BTC|JZ|NZ|PRR?N|RTD|TTS|KYS|BDSM|BSTD|DMN|CRP|SPZ|SPC|KNT|WHR/;
/** Long enough for a new room to be listed and saved, after which its code is seen to be taken. */
const RESERVED_SECONDS = 60;
/** This many codes in a row are taken only if rooms that ended lately have used up the length. */
const UNLUCKY_DRAWS = 10;

export function drawCode(length: number, draw: (count: number) => number = randomInt): string {
  const code = Array.from({ length }, () => CODE_LETTERS[draw(CODE_LETTERS.length)]).join("");
  return RUDE.test(code) ? drawCode(length, draw) : code;
}

/** `isStored` says whether a code is that of a saved room, or of one that ended lately. */
export async function claimCode(isStored: (code: string) => Promise<boolean>): Promise<string> {
  const { presence, driver, stats } = matchMaker;
  const rooms = (await stats.fetchAll()).reduce((sum, server) => sum + server.roomCount, 0);
  for (let draws = 0;; draws++) {
    const code = drawCode(draws < UNLUCKY_DRAWS ? codeLengthFor(rooms) : LONGEST_CODE);
    const claims = await presence.hincrbyex(`fieldhouse:code:${code}`, "n", 1, RESERVED_SECONDS);
    if (claims === 1 && !await driver.has(code) && !await isStored(code)) return code;
  }
}
