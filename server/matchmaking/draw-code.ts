import { randomInt } from "node:crypto";
import { CODE_LETTERS } from "../../shared/addresses/room-code.ts";

/** What can still be read as rude or hateful with no vowels. */
const RUDE =
  /CK|FK|FVC|SHT|CNT|PRK|KKK|NGG|NGR|FGT|FGS|TWT|WNK|PSS|SS$|SX|XXX|WTF|STF|BCH|BTC|JZ|NZ|PRR?N|RTD|TTS|KYS|BDSM|BSTD|DMN|CRP|SPZ|SPC|KNT|WHR/;

export function drawCode(length: number, draw: (count: number) => number = randomInt): string {
  const code = Array.from({ length }, () => CODE_LETTERS[draw(CODE_LETTERS.length)]).join("");
  return RUDE.test(code) ? drawCode(length, draw) : code;
}
