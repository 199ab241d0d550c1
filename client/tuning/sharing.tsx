import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import {
  type MatchPlan,
  MAX_TUNING_FILE_BYTES,
  readTuningFile,
  type TunableGame,
  TUNING_FILE_TOO_BIG,
  tuningPath,
  type TuningReading,
  writeTuningFile,
} from "../../shared/tuning/tuning-file.ts";
import { copyText } from "../browser/clipboard.ts";
import { sharedOrigin } from "../browser/shared-origin.ts";

export interface SharingProps {
  game: TunableGame;
  changes: TuningValues;
  plan: MatchPlan;
  canEdit: boolean;
  onImport(reading: TuningReading): void;
  onNews(text: string): void;
}

async function read(game: TunableGame, file: File): Promise<TuningReading> {
  if (file.size > MAX_TUNING_FILE_BYTES) return { fault: TUNING_FILE_TOO_BIG };
  const text = await file.text().catch(() => null);
  return text === null ? { fault: "That file could not be read." } : readTuningFile(game, text);
}

/** The share link, export and import. */
export function Sharing(
  { game, changes, plan, canEdit, onImport, onNews }: SharingProps,
): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [sharedLink, setSharedLink] = useState("");
  const link = sharedOrigin() + tuningPath(game, changes, plan);
  const file = encodeURIComponent(writeTuningFile(game, changes));

  async function share(): Promise<void> {
    setSharedLink(link);
    onNews(await copyText(link) ? "Link copied." : "Copy this link to share the tuning.");
  }

  async function open(field: HTMLInputElement): Promise<void> {
    const chosen = field.files?.[0];
    if (chosen) onImport(await read(game, chosen));
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    field.value = "";
  }

  return (
    <div class="sharing">
      {sharedLink === link && (
        <input
          class="field"
          readOnly
          aria-label="Link to this tuning"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <button type="button" class="button" onClick={share}>Share link</button>
      <a
        class="button"
        download={`${game.card.id}-tuning.json`}
        href={`data:application/json,${file}`}
      >
        Export
      </a>
      {canEdit && (
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          Import
        </button>
      )}
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
    </div>
  );
}
