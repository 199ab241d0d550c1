/** Plays a match between bots with a game's own rules and view, and keeps some of its frames. */

import type { Frame } from "../../client/games/contract.ts";
import { findListing } from "../../client/games/registry.ts";
import { Stage } from "../../client/stage/stage.ts";
import { characterFrom } from "../../shared/art/character.ts";
import type { Game } from "../../shared/sim/game.ts";
import { unpack } from "../../shared/sim/input.ts";
import { createBotMatch } from "../../shared/sim/simulate.ts";
import { TICK, ticksIn } from "../../shared/sim/time.ts";
import { clone } from "../../shared/sim/values.ts";
import { blankSheet, type Size } from "./sheet.ts";
import type { Shot } from "./shots.ts";

function tickOfMoment(game: Game, shot: Shot): number {
  const match = createBotMatch(game, shot.contest, shot.seed);
  while (!shot.isMoment(match.world.state, game)) {
    if (match.outcome()) throw new Error("The match ended before its shot's moment came.");
    match.step();
  }
  return match.world.tick;
}

/** A picture at each of `times`, which are in the shot's seconds and in order. */
export async function film(
  id: string,
  shot: Shot,
  times: number[],
  size: Size,
): Promise<HTMLCanvasElement[]> {
  const { client } = await findListing(id)!.load();
  const { game } = client;
  const match = createBotMatch(game, shot.contest, shot.seed);
  const { setup, world } = match;
  const labels = setup.sides.map((_, seat) => {
    return { name: "", character: characterFrom(seat + 1), bot: null };
  });

  const { zoom, x, y } = shot.crop;
  const [width, height] = [size.width * zoom, size.height * zoom].map(Math.round);
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const view = client.createView({ setup, labels, ownSeats: [] }, { play() {} });
  view.resize(width / height);
  const stage = new Stage(canvas, canvas.getContext("webgl2")!, view);

  const moment = tickOfMoment(game, shot);
  const pictures: HTMLCanvasElement[] = [];
  while (pictures.length < times.length) {
    match.step();
    const state = clone(game.state, world.state);
    const frame: Frame = {
      state,
      confirmed: state,
      ghost: null,
      deviceOf: () => "keyboard",
      inputs: world.held.map((sample) => unpack(game.card.input, sample)),
      tuning: world.tuning,
      tick: world.tick,
      elapsed: TICK,
      cut: world.tick === 1,
      guides: false,
      reducedMotion: false,
      device: "keyboard",
    };
    if (world.tick < moment + ticksIn(times[pictures.length])) {
      view.update(frame);
      continue;
    }
    // The stage's clock stands still, so that it never lowers the quality.
    stage.draw(frame, 0);
    const sheet = blankSheet(size);
    sheet.drawImage(canvas, (size.width - width) * x, (size.height - height) * y);
    pictures.push(sheet.canvas);
  }
  stage.dispose();
  canvas.remove();
  return pictures;
}
