import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Game } from "../../shared/sim/game.ts";
import { attemptAsync } from "../browser/optional.ts";
import { muted } from "../browser/preferences.ts";
import { openOptions, OPTIONS_LABEL } from "../options/open.ts";
import type { RoomProps } from "./parts/props.ts";
import { RulesTag } from "./rules-tag.tsx";
import { EmoteTool, SeatMenuTool, Tool } from "./tool.tsx";
import { Tuner } from "./tuner.tsx";
import { usePolled } from "./use-polled.ts";
import { WayOut } from "./way-out.tsx";

function toggleFullScreen(): void {
  void attemptAsync(() =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
  );
}

/** The buttons in the corners of a screen, and the ping. */
export function Toolbar(props: RoomProps & { game: Game | null }): JSX.Element {
  const { client, party, game } = props;
  const ping = usePolled(() => client.serverClock.pingMs);
  const tuning = useSignal(false);
  const hasCompany = party.people.length + party.spectators > 1 && client.people.value.length > 0;
  return (
    <>
      <div class="corner left">
        <WayOut {...props} />
        <p class="facts">
          <span title="Round trip to the server">{ping} ms</span>
          <RulesTag party={party} />
          {party.spectators > 0 && <span class="audience">{party.spectators} watching</span>}
        </p>
      </div>
      <div class="corner right">
        <SeatMenuTool {...props} />
        {hasCompany && <EmoteTool {...props} />}
        <div class="extras">
          {!party.rated && (
            <Tool
              icon="tune"
              label="Tuning"
              expanded={tuning.value}
              onPress={() => tuning.value = !tuning.value}
            />
          )}
          <Tool
            icon="options"
            label={OPTIONS_LABEL}
            onPress={() => {
              props.inputRouter.pause();
              openOptions();
            }}
          />
          <Tool
            icon={muted.value ? "muted" : "sound"}
            label={muted.value ? "Turn sound on" : "Turn sound off"}
            onPress={() => muted.value = !muted.value}
          />
          {document.fullscreenEnabled && (
            <Tool icon="screen" label="Full screen" onPress={toggleFullScreen} />
          )}
        </div>
      </div>
      {tuning.value && game && (
        <Tuner
          {...props}
          game={game}
          onClose={() => tuning.value = false}
        />
      )}
    </>
  );
}
