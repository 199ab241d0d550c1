import { expect } from "vitest";
import { seatScenes } from "../../server/dugout/seat-scenes.ts";
import { Ballgame } from "../rules/ballgame.ts";
import { Device } from "../../../../tests/server/scenes/device.ts";

/** One seat's device. Each action is followed by a tick and a refresh, as in a room. */
export function sit(game, seat, onPhone = true) {
  const device = new Device();
  const context = {
    scenes: device.host,
    seat,
    setup: game.setup,
    world: game.world,
    onPhone,
    menuOpen: false,
    command: (name, ...args) => expect(game.match.command({ seat, name, args })).toBe(true),
  };
  const refresh = seatScenes(context);
  const settle = () => {
    refresh();
    game.run(1);
    refresh();
    return device;
  };
  return {
    settle,
    toggleMenu() {
      context.menuOpen = !context.menuOpen;
      return settle();
    },
    press(label) {
      device.press(label);
      return settle();
    },
  };
}

function reaching(seat, labels, options = {}) {
  return () => {
    const player = sit(new Ballgame({ options }), seat);
    return labels.reduce((_, label) => player.press(label), player.toggleMenu());
  };
}

/** By name, a function that gives a device which is showing that scene. */
export const BASEBALL_SCENES = {
  "baseball-pitch": () => sit(new Ballgame(), 1).settle(),
  "baseball-practice": reaching(0, [], { mode: "practice" }),
  "baseball-dugout": reaching(1, []),
  "baseball-lineup": reaching(0, ["Lineup"]),
  "baseball-pinch-hit": reaching(0, ["Pinch-hit"]),
  "baseball-bullpen": reaching(1, ["Change pitcher"]),
};
