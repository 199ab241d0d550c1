/**
 * Each checksum covers every tick of a match whose inputs are kept. They are pinned for each version
 * of a game's rules. If a change in play is meant, raise the game's `rulesVersion`;
 * `npm test -- --update` then pins the new version. It only ever adds to what is pinned.
 */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../../games/rules.ts";
import { ROOT } from "../../support/server-process.ts";
import { checksumOf, withEveryContest } from "./pinned-inputs.ts";

const CHECKSUMS = join(ROOT, "tests/fixtures/checksums.json");

function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

const pins = readJson(CHECKSUMS);

for (const game of GAMES) {
  const { card: { id }, rulesVersion } = game;
  const inputsFile = join(ROOT, `tests/fixtures/pinned-inputs/${id}.json`);
  const matches = withEveryContest(game, readJson(inputsFile)[rulesVersion] ?? []);
  const today = matches.map((match) => checksumOf(game, match));
  const versions = pins[id] ??= {};
  const pinned = versions[rulesVersion] ?? [];
  versions[rulesVersion] = [...pinned, ...today.slice(pinned.length)];

  test(`${id} plays as version ${rulesVersion} of its rules always has`, async () => {
    const counted = Array.from({ length: rulesVersion }, (_, index) => String(index + 1));
    expect(Object.keys(versions), "Versions count up from 1").toEqual(counted);
    expect(today, "Play has changed: raise rulesVersion").toEqual(versions[rulesVersion]);
    const inputs = JSON.stringify({ [rulesVersion]: matches }, null, 2);
    await expect(inputs).toMatchFileSnapshot(inputsFile);
  });
}

test("every version's checksums are pinned", async () => {
  await expect(JSON.stringify(pins, null, 2)).toMatchFileSnapshot(CHECKSUMS);
});
