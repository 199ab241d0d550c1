import { StateDecoder, StateEncoder } from "../shared/netcode/state-codec.ts";
import type { Game } from "../shared/sim/game.ts";
import { createBotMatch } from "../shared/sim/simulate.ts";
import { cloneWorld, publicWorld, Simulation } from "../shared/sim/simulation.ts";
import { contestsOf } from "./contests.ts";
import { describeDivergence, fail, follow, play } from "./playing.ts";

const HIDDEN_STATE = "Something that affects play is not in the state: look for a variable " +
  "outside step(), one object in two places of the state, or a bot that changes the state.";

/** A room that restarts, a replay that seeks and a client that rewinds all rely on this. */
export function checkRestoring(game: Game): void {
  for (const contest of contestsOf(game)) {
    follow(game, contest, ({ setup, world }) => {
      const [encoder, decoder] = [new StateEncoder(game), new StateDecoder(game)];
      let restored = cloneWorld(game, world);
      return {
        before(_, samples, commands) {
          const { tick, state } = decoder.decode(encoder.delta(restored));
          const secret = JSON.parse(JSON.stringify(restored.secret));
          restored = { ...restored, tick, state, secret };
          new Simulation(game, setup, restored).step(samples, commands);
        },
        after(world) {
          const divergence = describeDivergence(game, restored, "once restored", world);
          if (divergence) fail(game, `${divergence} otherwise. ${HIDDEN_STATE}`);
        },
      };
    });
  }
}

export function checkLateJoin(game: Game): void {
  const match = createBotMatch(game, contestsOf(game).at(-1)!, 5);
  const [encoder, late] = [new StateEncoder(game), new StateDecoder(game)];

  function compare(bytes: Uint8Array): void {
    const sent = publicWorld(game, match.world);
    const decoded = { ...sent, ...late.decode(bytes) };
    const divergence = describeDivergence(game, decoded, "on a late device", sent);
    if (divergence) fail(game, `${divergence} on the server.`);
    if (String(decoded.held) !== String(sent.held)) {
      fail(game, `On tick ${sent.tick}, a late device is sent the wrong inputs.`);
    }
  }

  play(match, 600, () => encoder.delta(match.world));
  compare(encoder.whole());
  play(match, 660);
  compare(encoder.delta(match.world));
}
