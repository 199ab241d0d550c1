/** Every sound that any game declares, rendered to samples and held to one standard. */

import { expect, test, vi } from "vitest";

// ZzFX opens the speakers as it loads.
vi.stubGlobal("AudioContext", class {});
const { ZZFX } = await import("zzfx");
const { samplesOf } = await import("../../../client/audio/synth.ts");

/** About the lowest that a phone or a laptop plays, in Hz. */
const SMALL_SPEAKER = 300;

function soundsIn(value, name) {
  if (typeof value !== "object" || value === null) return [];
  if ("frequency" in value) return [[name, value]];
  return Object.entries(value).flatMap(([key, part]) => soundsIn(part, `${name} ${key}`));
}

const SOUNDS = Object.entries(
  import.meta.glob("../../../{client,games}/**/sounds.ts", { eager: true }),
)
  .flatMap(([path, module]) => soundsIn(module, path.replaceAll("../", "")));

function highPass(samples) {
  const keep = 1 / (1 + 2 * Math.PI * SMALL_SPEAKER / ZZFX.sampleRate);
  let out = 0;
  return samples.map((sample, i) => out = keep * (out + sample - (samples[i - 1] ?? 0)));
}

/** Of the loudest tenth of a second, in dB below full scale. */
function loudness(samples) {
  const span = ZZFX.sampleRate / 10;
  let [energy, most] = [0, 0];
  samples.forEach((sample, i) => {
    energy += sample ** 2 - (samples[i - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / span);
}

test("there are sounds to judge", () => {
  expect(SOUNDS.length).toBeGreaterThan(40);
});

test.each(SOUNDS)("%s is neither loud nor faint, and survives a small speaker", (_, sound) => {
  const samples = samplesOf(sound);
  expect(samples.every((sample) => Math.abs(sample) < 0.8)).toBe(true);
  expect(loudness(samples)).toBeLessThan(-12);
  expect(loudness(samples)).toBeGreaterThan(-40);
  expect(loudness(highPass(highPass(highPass(samples))))).toBeGreaterThan(loudness(samples) - 18);
});
