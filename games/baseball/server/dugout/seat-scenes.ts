/** Decides which scene, if any, a seat is shown during play. */

import type { World } from "fieldhouse/rules";
import type { Scene, SeatContext } from "fieldhouse/server";
import { isBetweenPitches } from "../../rules/match/orders.ts";
import { fixtureOf, isPractice } from "../../rules/sheet.ts";
import type { Secret, State } from "../../rules/state.ts";
import { NOBODY } from "../../rules/teams/team.ts";
import type { Tuning } from "../../rules/tuning.ts";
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
