import { muted } from "../app/preferences.ts";
import { createSpeaker } from "../audio/speaker.ts";

/** The page's one speaker. */
export const speaker = createSpeaker(() => muted.peek() ? 0 : 1);
