import { createSpeaker } from "../audio/speaker.ts";
import { muted, volume } from "../browser/preferences.ts";

/** The page's one speaker. Squaring the volume makes the slider's steps sound even. */
export const speaker = createSpeaker(() => muted.peek() ? 0 : (volume.peek() / 100) ** 2);
