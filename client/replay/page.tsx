import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ReplayFault } from "../../shared/replay/fault.ts";
import { ApiError } from "../net/api.ts";
import { Notice } from "../ui/notice.tsx";
import { openFromFile, openFromServer, type OpenReplay } from "./open.ts";
import "./replay.css";
import { Viewer } from "./viewer.tsx";

/** How often to ask again for a match that is still on, or a server that is away. */
const RETRY_MS = 3000;

type Showing =
  | { kind: "notice"; title: string; text: string }
  | { kind: "replay"; opened: OpenReplay; key: number };

const LOADING: Showing = { kind: "notice", title: "Rewinding…", text: "" };
const INVITATION: Showing = {
  kind: "notice",
  title: "Watch a replay",
  text: "Open a replay that you downloaded, or drop it here. It stays on this device.",
};

function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.mayPass || error.reason === "playing");
}

function explain(error: unknown): Showing {
  const isKnown = error instanceof ApiError || error instanceof ReplayFault;
  if (!isKnown) console.error(error);
  return {
    kind: "notice",
    title: isPassing(error) ? "Not just yet" : "That will not play",
    text: isKnown ? error.message : "The replay could not be read. Reload the page to try again.",
  };
}

/** The replay with this id; with none, one from a file. */
export function ReplayPage({ id }: { id?: string | null }): JSX.Element {
  const showing = useSignal<Showing>(id ? LOADING : INVITATION);
  const picker = useRef<HTMLInputElement>(null);
  /** Counts what has been asked for, so that a slow answer cannot replace a later one. */
  const latest = useRef(0);

  async function show(open: () => Promise<OpenReplay>): Promise<void> {
    const key = ++latest.current;
    try {
      const opened = await open();
      if (key === latest.current) showing.value = { kind: "replay", opened, key };
    } catch (error) {
      if (key !== latest.current) return;
      showing.value = explain(error);
      if (isPassing(error)) setTimeout(() => key === latest.current && show(open), RETRY_MS);
    }
  }

  function showFile(files: FileList | null | undefined): void {
    const file = files?.[0];
    if (file) show(() => openFromFile(file));
  }

  useEffect(() => {
    showing.value = id ? LOADING : INVITATION;
    if (id) show(() => openFromServer(id));
    return () => void latest.current++;
  }, [id]);

  const now = showing.value;
  const pickFile = () => picker.current!.click();
  const ways = (
    <>
      <button type="button" class="button primary" onClick={pickFile}>Open a file</button>
      <a class="button" href="/me">My matches</a>
    </>
  );
  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        showFile(event.dataTransfer?.files);
      }}
    >
      {now.kind === "replay"
        ? <Viewer key={now.key} opened={now.opened} onPickFile={pickFile} />
        : (
          <Notice
            title={now.title}
            busy={now === LOADING}
            calm={now === INVITATION}
            actions={now !== LOADING && ways}
          >
            {now.text}
          </Notice>
        )}
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          showFile(currentTarget.files);
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
