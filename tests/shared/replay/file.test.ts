import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteReader, ByteWriter } from "../../../shared/replay/bytes.ts";
import { ReplayFault } from "../../../shared/replay/fault.ts";
import { readReplay } from "../../../shared/replay/file.ts";
import { MAX_FILE_BYTES, MAX_LOG_BYTES, MAX_TICKS } from "../../../shared/replay/format.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { findDivergence } from "../../../shared/replay/verify.ts";
import { DASH, fileOf, meddle, record, scriptOf } from "./recorded.ts";

const recorded = record(DASH, { meddle });
const text = fileOf(recorded);
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const withLog = (log) => fileOf({ ...recorded, log });
const reasonFor = (file) => readReplay(file).then(() => "opened", (fault) => fault.reason);

test("whole numbers of any size come back as they were written", () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.integer({ min: -(2 ** 32), max: 2 ** 32 }), (count, change) => {
      const writer = new ByteWriter();
      writer.unsigned(count);
      writer.signed(change);
      const reader = new ByteReader(writer.slice());
      expect([reader.unsigned(), reader.signed(), reader.done]).toEqual([count, change, true]);
    }),
    { seed: 1 },
  );
});

test("a file that an editor has saved again opens the same", async () => {
  const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  const resaved = `\ufeff${JSON.stringify(reversed, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(await readReplay(resaved)).toEqual(await readReplay(text));
});

test("a file cut off anywhere after its first words is called cut off", async () => {
  for (let length = '{"format":"fieldhouse-replay"'.length; length < text.length - 1; length++) {
    expect(await reasonFor(text.slice(0, length)), `at ${length}`).toBe("cut-off");
  }
});

test.each([
  ["nothing", "", "cut-off"],
  ["a picture", "\x89PNG\r\n\x1a\n", "foreign"],
  ["other JSON", '{"game":"dash"}', "foreign"],
  ["JSON that only mentions the format", '{"note":"fieldhouse-replay"}', "foreign"],
  ["a later format", edited({ version: 2, log: 5 }), "newer"],
  ["too many bytes", text + " ".repeat(MAX_FILE_BYTES), "oversized"],
  ["too many values", edited({ seats: Array(100_000).fill(0) }), "oversized"],
  ["a log that unpacks too far", withLog(new Uint8Array(8 * MAX_LOG_BYTES)), "oversized"],
  ["deep nesting", text.replace('"setup":', `"setup":${"[".repeat(1_000_000)}`), "too-deep"],
  ["a log that is not base64", edited({ log: "%%%" }), "damaged"],
  ["a log with its end missing", edited({ log: JSON.parse(text).log.slice(0, -8) }), "damaged"],
  ["a log with no keyframe", withLog(new Uint8Array()), "damaged"],
  ["a seat too few", edited({ seats: recorded.details.seats.slice(1) }), "damaged"],
  ["a game's name with a control character", edited({ game: "\x1b[2J" }), "damaged"],
])("%s is refused by name", async (_, file, reason) => {
  expect(await reasonFor(file)).toBe(reason);
});

test("a damaged field is named", async () => {
  await expect(readReplay(edited({ seed: "7" }))).rejects.toThrow(/"seed"/);
});

test("a log with any bytes changed is refused as a fault, or else plays to its end", async () => {
  const edit = fc.tuple(fc.nat(recorded.log.length - 1), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const log = recorded.log.slice();
      for (const [at, byte] of edits) log[at] = byte;
      const script = await scriptOf(DASH, { ...recorded, log }).catch((fault) => fault);
      if (script instanceof ReplayFault) return;
      findDivergence(script);
      expect(new Playback(script).at(Infinity).state.runners).toHaveLength(2);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a match that outlasts the longest recording opens as far as the limit", async () => {
  const endless = { ...DASH, step() {} };
  const long = record(endless, { bots: ["idle", "idle"], ticks: MAX_TICKS + 200 });
  expect((await scriptOf(endless, long)).ticks).toBe(MAX_TICKS);
});
