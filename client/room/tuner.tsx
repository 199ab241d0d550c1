import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Up } from "../../shared/protocol/messages.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { TuningPanel } from "../tuning/panel.tsx";
import type { RoomProps } from "./parts/props.ts";

/** The room's tuning panel, downloaded when it is first opened. */
export function Tuner(
  { client, party, welcome, game, onClose }: RoomProps & { game: Game; onClose(): void },
): JSX.Element | null {
  const loaded = useSignal<typeof TuningPanel | null>(null);
  useEffect(
    () => void import("../tuning/panel.tsx").then((panel) => loaded.value = panel.TuningPanel),
    [],
  );
  const Panel = loaded.value;
  const canEdit = party.people.some(({ host, screenId }) => host && screenId === welcome.deviceId);
  const match = client.match.value;
  const plan = {
    options: match?.setup.options ?? party.options,
    bots: (match?.labels ?? party.lineup).find(({ bot }) => bot)?.bot ?? undefined,
  };
  return Panel && (
    <Panel
      game={game}
      values={party.tuning}
      plan={plan}
      canEdit={canEdit}
      inCup={party.cup !== null}
      wasTuned={party.irregularities.includes("tuned")}
      onChange={(changes) => client.send(Up.tune, changes)}
      onClose={onClose}
    />
  );
}
