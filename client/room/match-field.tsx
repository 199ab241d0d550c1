import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MatchView } from "../../shared/protocol/party-view.ts";
import { isBarredFrom } from "../../shared/results/verdict.ts";
import type { DeviceKind } from "../../shared/sim/controls.ts";
import { hasPlayed, notePlayed } from "../browser/preferences.ts";
import type { Cast, GameClient } from "../games/contract.ts";
import { Predictor } from "../net/predictor.ts";
import type { Ghost } from "../replay/ghost.ts";
import { type FrameSource, Playfield } from "../stage/playfield.tsx";
import type { RoomProps } from "./parts/props.ts";

/** Your own best run, or the record if you have none. */
async function findGhost({ game }: GameClient, { setup }: MatchView): Promise<Ghost | null> {
  if (!game.card.boards.some((board) => board.ghost)) return null;
  const { loadGhost } = await import("../replay/ghost.ts");
  return await loadGhost(game, setup, "best") ?? loadGhost(game, setup, "record");
}

/** One live match's playfield. */
export function MatchField(
  { client, inputRouter, party, welcome, match, gameClient }: RoomProps & {
    match: MatchView;
    gameClient: GameClient;
  },
): JSX.Element {
  const ownSeats = client.ownSeats.value;
  const cast = useMemo<Cast>(() => ({ setup: match.setup, labels: match.labels, ownSeats }), [
    ownSeats.join(),
    JSON.stringify(match.labels),
  ]);
  const firstMatch = useMemo(() => !hasPlayed(match.game), []);
  const ghost = useRef<Ghost | null>(null);
  const isCurrent = () => client.match.peek()?.id === match.id;

  // Before the playfield's effect, so that the first state is on its way while the view is built.
  useLayoutEffect(() => {
    // The match may have been replaced while this was being drawn.
    if (isCurrent()) client.watch(new Predictor(gameClient.game, match.setup));
    findGhost(gameClient, match).then((found) => ghost.current = found);
  }, []);
  useEffect(() => {
    if (party.phase.name === "result" && ownSeats.length > 0) notePlayed(match.game);
  }, [party.phase.name]);

  /** A seat that is watched here, but played elsewhere, is a party phone's. */
  function deviceOf(seat: number): DeviceKind {
    const person = client.people.peek().find(({ id }) => client.seatOf(id) === seat);
    return person ? inputRouter.devices.kindOf(person.id) : "touch";
  }

  const source: FrameSource = () => {
    const predicted = isCurrent() ? client.predict() : null;
    const guides = (firstMatch || welcome.settings.guides) && ownSeats.length > 0 &&
      client.replayTick() === null;
    // A TV with nobody at its keyboard is played by phones.
    const device = client.people.peek().length === 0 ? "touch" : undefined;
    const unranked = isBarredFrom("boards", party.irregularities);
    return predicted && {
      ...predicted,
      guides,
      device,
      deviceOf,
      unranked,
      ghost: ghost.current?.stateAt(predicted.tick) ?? null,
      ghostRun: ghost.current?.run,
    };
  };
  return <Playfield client={gameClient} cast={cast} source={source} />;
}
