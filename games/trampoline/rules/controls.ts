import type { Controls } from "fieldhouse/rules";
import { createCursorReader } from "./cursor-reader.ts";
import { createFingerReader } from "./finger-reader.ts";
import { AT_REST, type Input } from "./input.ts";
import { createStickReader } from "./stick-reader.ts";

export const controls: Controls<Input> = {
  tilt: false,
  modes: {
    bounce: {
      zones: [{
        area: "all",
        gesture: "drag",
        label: "Slide to catch · pull down, let go to launch",
      }],
      hints: {
        touch: "Slide to catch · pull down, let go to launch",
        mouse: "Move to catch · drag down, let go to launch",
        keyboard: "{sideways} to catch · hold {primary}, let go to launch",
        gamepad: "Stick to catch · hold {primary}, let go to launch",
      },
    },
    dance: {
      zones: [{ area: "all", gesture: "swipe", label: "Swipe the arrows" }],
      hints: {
        touch: "Swipe the arrows",
        mouse: "Drag the way each arrow points",
        keyboard: "Follow with {directions} · two keys for a diagonal",
        gamepad: "Flick the stick the way each arrow points",
      },
    },
    cheer: {
      zones: [{ area: "all", gesture: "tap", label: "Tap to cheer" }],
      hints: {
        touch: "Tap to cheer",
        mouse: "Click to cheer",
        keyboard: "{primary} to cheer",
        gamepad: "{primary} to cheer",
      },
    },
  },

  createReader() {
    const swipes: number[] = [];
    const readFingers = createFingerReader((direction) => swipes.push(direction));
    const readStick = createStickReader((direction) => swipes.push(direction));
    const readCursor = createCursorReader();
    let swipe = 0;
    return (pad, mode) => {
      const dancing = mode === "dance";
      const pushed = readStick(pad, dancing);
      const placed = readFingers(pad.pointers, dancing);
      const hovered = readCursor(pad, dancing, placed ? pad.device !== "mouse" : !!pushed.steer);
      // A rest after each swipe keeps two of the same direction apart.
      swipe = swipe === 0 && swipes.length > 0 ? swipes.shift()! + 1 : 0;
      return { ...AT_REST, ...pushed, ...(placed ?? hovered), swipe };
    };
  },
};
