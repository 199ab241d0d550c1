/**
 * The inputs that bots once gave in a contest, kept so that it can be played again without them.
 * A better bot then changes no checksum, just as it changes no replay.
 */

import { Buffer } from "node:buffer";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { optionsFrom } from "../../../shared/sim/card.ts";
import { createBotMatch } from "../../../shared/sim/simulate.ts";
import { createWorld, Simulation, worldChecksum } from "../../../shared/sim/simulation.ts";
import { mix } from "../../../shared/sim/values.ts";
import { contestsOf, TICKS } from "../../../testing/contests.ts";

const SEED = 2027;

function record(game, contest) {
  const tracks = [];
  const commands = {};
  const match = createBotMatch(game, contest, SEED, {
    beforeStep({ tick }, samples, given) {
      samples.forEach((sample, seat) => (tracks[seat] ??= []).push(sample));
      if (given.length > 0) commands[tick] = given;
    },
  });
  while (match.world.tick < TICKS && !match.outcome()) match.step();
  const inputs = brotliCompressSync(JSON.stringify({ tracks, commands })).toString("base64");
  return { contest, sides: match.setup.sides, inputs };
}

/** `kept`, and after them a new recording of each of the game's contests that they lack. */
export function withEveryContest(game, kept) {
  const nameOf = ({ bots, perSide, options }) =>
    JSON.stringify([bots, perSide, optionsFrom(game.card, options)]);
  const known = new Set(kept.map(({ contest }) => nameOf(contest)));
  const missing = contestsOf(game).filter((contest) => !known.has(nameOf(contest)));
  return [...kept, ...missing.map((contest) => record(game, contest))];
}

/** One checksum over every tick of a recording, under today's rules. */
export function checksumOf(game, { contest, sides, inputs }) {
  const { tracks, commands } = JSON.parse(
    brotliDecompressSync(Buffer.from(inputs, "base64")).toString(),
  );
  const setup = { sides, options: optionsFrom(game.card, contest.options) };
  const world = createWorld(game, setup, SEED);
  const simulation = new Simulation(game, setup, world);
  let hash = 0;
  while (world.tick < tracks[0].length && !game.outcome(world.state, setup)) {
    simulation.step(tracks.map((track) => track[world.tick]), commands[world.tick]);
    hash = mix(hash, worldChecksum(game, world));
  }
  return hash.toString(16);
}
