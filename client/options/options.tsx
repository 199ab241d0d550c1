/** This device's own settings: sound, motion, and what each key and button does. */

import type { JSX } from "preact";
import { BEEP } from "../audio/sounds.ts";
import { motion, MOTIONS, muted, reducedMotion, volume } from "../browser/preferences.ts";
import { openDialog } from "../input/focus.ts";
import { speaker } from "../stage/speaker.ts";
import { Choice } from "../ui/choice.tsx";
import { showDialog } from "../ui/dialog.tsx";
import { OPTIONS_LABEL } from "./open.ts";
import "./options.css";
import { Remapper } from "./remapper.tsx";

function Volume(): JSX.Element {
  const heard = muted.value ? 0 : volume.value;
  return (
    <label class="volume">
      <span>Volume</span>
      <input
        type="range"
        max={100}
        step={5}
        value={heard}
        aria-valuetext={`${heard}%`}
        style={{ "--filled": `${heard}%` }}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          // Silence is the same as mute, so that the mute button always brings a sound back.
          muted.value = valueAsNumber === 0;
          if (valueAsNumber > 0) volume.value = valueAsNumber;
        }}
        onChange={() => speaker.play(BEEP)}
      />
      <b aria-hidden="true">{heard === 0 ? "Off" : `${heard}%`}</b>
    </label>
  );
}

function Motion(): JSX.Element {
  const labels = { system: "As the system", reduced: "Reduced", full: "Full" };
  return (
    <div class="motion">
      <span aria-hidden="true">Motion</span>
      <Choice label="Motion" chosen={motion} choices={MOTIONS.map((id) => [id, labels[id]])} />
      <small class="muted">
        {reducedMotion.value ? "A steady camera, few sparks" : "Camera shake, confetti and all"}
      </small>
    </div>
  );
}

export function showOptions(): void {
  if (openDialog()) return;
  showDialog(OPTIONS_LABEL, (close) => (
    <div class="options">
      <div class="head">
        <h2>{OPTIONS_LABEL}</h2>
        <button type="button" class="button primary" onClick={close}>Done</button>
      </div>
      <div class="comforts">
        <Volume />
        <Motion />
      </div>
      <Remapper />
    </div>
  ));
}
