/**
 * Each checksum covers every tick of a match whose inputs follow from a seed. If a change to the
 * rules is meant, renew them with `npm test -- --update`.
 */

import { expect, test } from "vitest";
import { allChecksums } from "./contests.ts";

test("every game's matches give their pinned checksums", async () => {
  await expect(JSON.stringify(allChecksums(), null, 2)).toMatchFileSnapshot(
    "../../fixtures/checksums.json",
  );
});
