import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("AudioContext", class {});
vi.stubGlobal(
  "DynamicsCompressorNode",
  class {
    connect() {}
  },
);
const { createSpeaker } = await import("../../../client/audio/speaker.ts");

test("sound plays through an iPhone's silent switch, and no sound leaves its music on", () => {
  const audioSession = { type: "auto" };
  vi.stubGlobal("navigator", { audioSession });
  let volume = 0.5;
  const speaker = createSpeaker(() => volume);
  speaker.play({ frequency: 440 });
  expect(audioSession.type).toBe("playback");
  volume = 0;
  speaker.play({ frequency: 440 });
  expect(audioSession.type).toBe("ambient");
});
