import { Banner, type GameClient, Scoreboard, sideNames } from "fieldhouse/view";
import type { Input } from "../card.ts";
import { game } from "../rules/game.ts";
import type { State, Tuning } from "../rules/state.ts";
import { createView } from "./view.ts";

export const client: GameClient<State, Input, Tuning> = {
  game,
  createView,
  // Scores come from `confirmed`, so that a wrong prediction never shows a point.
  Hud: ({ cast, frame: { confirmed, tuning } }) => (
    <>
      <Scoreboard cast={cast} scores={confirmed.wrestlers.map(({ wins }) => wins)}>
        First to {tuning.boutsToWin}
      </Scoreboard>
      {confirmed.pause > 0 && (
        <Banner side={confirmed.winner} detail={`${sideNames(cast, confirmed.winner)} stays dry`}>
          Splash!
        </Banner>
      )}
    </>
  ),
};
