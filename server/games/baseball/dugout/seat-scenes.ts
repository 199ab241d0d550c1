/** Decides which scene, if any, a seat is shown during play. */

import { isBetweenPitches } from "../../../../shared/games/baseball/match/orders.ts";
import { fixtureOf, isPractice } from "../../../../shared/games/baseball/sheet.ts";
import type { Secret, State } from "../../../../shared/games/baseball/state.ts";
import { NOBODY } from "../../../../shared/games/baseball/teams/team.ts";
import type { Tuning } from "../../../../shared/games/baseball/tuning.ts";
import type { World } from "../../../../shared/sim/simulation.ts";
import type { Scene } from "../../../scenes/scene.ts";
import type { SeatContext } from "../../contract.ts";
import type { Bench, Page } from "./bench.ts";
import { managerMenu } from "./manager-menus.ts";
import { pitchMenu, practiceMenu } from "./pitch-menu.ts";

function mustChoosePitch({ state, secret, side }: Bench): boolean {
  const waiting = isBetweenPitches(state) && !(state.phase === "ready" && state.thrown);
  const pitching = state.book.batting !== side && state.book.outs < 3;
  return pitching && waiting && secret.called[side] === NOBODY;
}

export function seatScenes(context: SeatContext): () => void {
  const { scenes, setup, command } = context;
  let page: Page | null = null;

  /** Opening the dugout calls time, and closing it gives the time back. */
  function open(next: Page | null): void {
    if ((next === null) !== (page === null)) command("time", next ? 1 : 0);
    page = next;
    context.menuOpen = next !== null;
  }

  function sceneFor(bench: Bench): Scene | null {
    if (isPractice(setup)) return page && practiceMenu(bench);
    if (page) return managerMenu(bench, page);
    return context.onPhone && mustChoosePitch(bench) ? pitchMenu(bench) : null;
  }

  return () => {
    if (context.menuOpen !== (page !== null)) open(context.menuOpen ? { name: "home" } : null);
    const { state, secret, tuning } = context.world as World<State, Secret, Tuning>;
    const side = setup.sides[context.seat];
    const fixture = fixtureOf(setup);
    const scene = sceneFor({ fixture, side, state, secret: secret!, tuning, command, open });
    if (scene) scenes.show(scene);
    else scenes.leave();
  };
}
