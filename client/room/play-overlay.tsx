/** What the shell lays over a running match: the touch surface, the countdown, and the hint. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ticksIn } from "../../shared/sim/time.ts";
import { BEEP, WHISTLE } from "../audio/sounds.ts";
import { lastDevice } from "../browser/preferences.ts";
import { nameControls, rig, sharedKeyboard } from "../input/names.ts";
import { namesAt, stickName } from "../input/wording.ts";
import { speaker } from "../stage/speaker.ts";
import { controlMode } from "./controller.tsx";
import { countdownOf } from "./countdown.ts";
import type { RoomProps } from "./parts/props.ts";
import { usePolled } from "./use-polled.ts";

const HINT_TICKS = ticksIn(20);

/** Who has which keys, when two share the keyboard. */
function sharedKeysHint(): string {
  const [one, other] = (["left", "right"] as const).map((part) =>
    `${stickName(rig.value, part, "leftStick")} and ${
      namesAt(rig.value, { part, action: "primary" })[0]
    }`
  );
  return `One player has ${one}; the other has ${other}`;
}

function hintFor(props: RoomProps, early: boolean): string | null {
  const { client, welcome } = props;
  const seatedHere = client.people.value.filter(({ id }) => client.seatOf(id) >= 0).length;
  if (client.ownSeats.value.length === 0) {
    return welcome.role === "player" && !props.party.cup
      ? "You are watching. You play in the next match."
      : "Watching";
  }
  const { controls } = client.predictor?.game.card ?? {};
  // Where the controls change with the play, each change needs its hint.
  if (!early && Object.keys(controls?.modes ?? {}).length < 2) return null;
  if (early && sharedKeyboard.value && lastDevice.value === "keyboard") return sharedKeysHint();
  if (seatedHere === 0) return early ? controlMode(props).hints.touch : null;
  return controlMode(props).hints[lastDevice.value];
}

export function PlayOverlay(props: RoomProps): JSX.Element {
  const { client } = props;
  const count = usePolled(() => countdownOf(client));
  const replaying = usePolled(() => client.replayTick() !== null);
  const held = usePolled(() => client.liveTick() === null);
  const early = usePolled(() =>
    (client.predictor?.timeline.latestSnapshot?.tick ?? 0) < HINT_TICKS
  );
  useEffect(() => {
    if (count) speaker.play(count === "Go!" ? WHISTLE : BEEP);
  }, [count]);

  const clock = client.clock.value;
  const canSkip = client.ownSeats.value.length > 0;
  const hint = clock?.showing === "playOut" && held
    ? "Fast-forwarding the bots…"
    : replaying
    ? canSkip && "Press to skip"
    : hintFor(props, early);
  return (
    <div class="surface" data-controls data-replaying={replaying}>
      {clock?.showing === "nothing" && clock.holdUntil === null && (
        <p class="waiting" role="status">Getting everyone ready…</p>
      )}
      {count && <p class="count" role="timer" key={count}>{count}</p>}
      {replaying && <p class="replay-tag">Replay</p>}
      {hint && <p class="hint">{nameControls(hint)}</p>}
    </div>
  );
}
