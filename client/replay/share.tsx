import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { clockTime } from "../../shared/replay/wording.ts";
import { copyText } from "../browser/clipboard.ts";
import { sharedOrigin } from "../browser/shared-origin.ts";
import { linkOfTick } from "./playhead.ts";

/** The link to one moment: copied where the browser allows it, and ready to copy where not. */
export function ShareMoment(
  { id, tick, onClose }: { id: string; tick: number; onClose(): void },
): JSX.Element {
  const link = `${sharedOrigin()}/replay/${id}?t=${linkOfTick(tick)}`;
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);

  useEffect(() => {
    field.current!.focus();
    field.current!.select();
    copyText(link).then((done) => copied.value = done);
  }, [link]);

  return (
    <div
      class="card replay-share"
      role="dialog"
      aria-label="Link to this moment"
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <p role="status">
        <b>{copied.value ? "Link copied." : "Copy this link."}</b> Anyone who has it can watch, from
        {" "}
        {clockTime(tick)}.
      </p>
      <input class="field" type="text" aria-label="Link" readOnly value={link} ref={field} />
      <button type="button" class="button" data-back onClick={onClose}>Done</button>
    </div>
  );
}
