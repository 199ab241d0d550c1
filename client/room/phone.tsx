/** A party phone: the server's scenes between matches, and the game's declared controls in one. */

import type { JSX } from "preact";
import { SIDES } from "../../shared/art/sides.ts";
import { Up } from "../../shared/protocol/messages.ts";
import { SceneRenderer } from "../scenes/renderer.tsx";
import { Controller } from "./controller.tsx";
import { countdownOf } from "./countdown.ts";
import "./phone.css";
import type { RoomProps } from "./parts/props.ts";
import { PhoneRoleOffer } from "./role-offer.tsx";
import { RulesTag } from "./rules-tag.tsx";
import { TiltNote } from "./tilt-note.tsx";
import { EmoteTool, SeatMenuTool } from "./tool.tsx";
import { usePolled } from "./use-polled.ts";
import { WayOut } from "./way-out.tsx";

export function Phone(props: RoomProps): JSX.Element {
  const { client, party } = props;
  const [me] = client.people.value;
  const shown = me && client.sceneOf(me.id);
  const side = me && SIDES[client.match.value?.setup.sides[client.seatOf(me.id)] ?? -1];
  const playing = party.phase.name === "playing" && side;
  const moment = usePolled(() =>
    client.clock.peek()?.showing === "replay" && client.liveTick() === null
      ? "Replay: tap to skip"
      : countdownOf(client)
  );

  return (
    <div class="phone" style={side ? { "--side": side.hex } : {}}>
      <header>
        <WayOut {...props} />
        <div class="status">
          {playing
            ? <h1>{side.mark} {moment ?? client.cue.value?.status ?? <bdi>{me.name}</bdi>}</h1>
            : <PhoneRoleOffer {...props} />}
        </div>
        {party.phase.name !== "lobby" && <RulesTag party={party} />}
        {playing && <PhoneRoleOffer {...props} />}
        <SeatMenuTool {...props} />
        <EmoteTool {...props} />
        {!playing && <TiltNote {...props} />}
      </header>
      <div class="body">
        {shown
          ? (
            <SceneRenderer
              scene={shown.scene}
              send={(event) => client.send(Up.scene, [me.id, shown.layer, event])}
            />
          )
          : playing && <Controller {...props} />}
      </div>
    </div>
  );
}
