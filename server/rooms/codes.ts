/** Room codes. A room's code is its Colyseus id. */

import { matchMaker } from "@colyseus/core";
import { randomInt } from "node:crypto";
import { CODE_LENGTH, CODE_LETTERS } from "../../shared/protocol/room-code.ts";

/** What can still be read as rude or hateful with no vowels. */
const RUDE =
  /F.?CK|FK|FVC|SHT|CNT|DCK|CCK|PRK|KKK|NGG|NGR|FGT|FGS|TWT|WNK|PSS|SS$|SX|XXX|WTF|STF|BCH|BTC|JZ|NZ|PRR?N|RTD|TTS|KYS|BDSM|BSTD|DMN|CRP|SPZ|SPC|KNT|WHR/;
/** How long a code says "ended" rather than "unknown", and is not given out again. */
const REMEMBERED_SECONDS = 3600;
const TAKEN_KEY = "fieldhouse:codes";

const endedKey = (code: string) => `fieldhouse:ended:${code}`;

export function drawCode(draw: (count: number) => number = randomInt): string {
  const letters = Array.from(
    { length: CODE_LENGTH },
    () => CODE_LETTERS[draw(CODE_LETTERS.length)],
  );
  const code = letters.join("");
  return RUDE.test(code) ? drawCode(draw) : code;
}

const MAX_DRAWS = 200;

export async function claimCode(): Promise<string> {
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const code = drawCode();
    // On a very busy server, a code that has ended is better than none.
    if (draws < MAX_DRAWS / 2 && await hasEnded(code)) continue;
    if (await matchMaker.presence.hincrby(TAKEN_KEY, code, 1) === 1) return code;
  }
  throw new Error("No room code is free.");
}

export async function releaseCode(code: string): Promise<void> {
  await matchMaker.presence.setex(endedKey(code), "1", REMEMBERED_SECONDS);
  await matchMaker.presence.hdel(TAKEN_KEY, code);
}

export async function hasEnded(code: string): Promise<boolean> {
  return Boolean(await matchMaker.presence.get(endedKey(code)));
}
