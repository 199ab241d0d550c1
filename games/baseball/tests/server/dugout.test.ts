import { expect, test } from "vitest";
import { PITCH_STYLES } from "../../rules/duel/pitch-types.ts";
import { bench, bullpen } from "../../rules/scorebook/lineup.ts";
import { currentBatter, currentPitcher } from "../../rules/scorebook/matchup.ts";
import { fixtureOf } from "../../rules/sheet.ts";
import { batterOf } from "../../rules/teams/team.ts";
import { Up } from "../../../../shared/protocol/messages.ts";
import { Ballgame } from "../rules/ballgame.ts";
import { VirtualRoom } from "../../../../tests/support/virtual-room.ts";
import { sit } from "./seat.ts";

test("only a pitcher's phone is asked for each pitch, and the choice is what is thrown", () => {
  const game = new Ballgame();
  const pitcher = sit(game, 1);
  expect([sit(game, 0).settle().scene, sit(game, 1, false).settle().scene]).toEqual([null, null]);
  const type = currentPitcher(fixtureOf(game.setup), game.state.book).pitches[2];
  expect(pitcher.settle().scene.name).toBe("Pitch");
  expect(pitcher.press(PITCH_STYLES[type].label).scene).toBeNull();
  game.pitch();
  expect([game.state.pitch.type, pitcher.settle().scene]).toEqual([type, null]);
  game.untilPhase("ready");
  expect(pitcher.settle().scene.name).toBe("Pitch");
});

test("the dugout holds play while it is open, and swaps two batters", () => {
  const game = new Ballgame();
  const manager = sit(game, 0);
  const [first, second] = game.state.book.clubs[0].order;
  manager.toggleMenu();
  expect(game.state.timeOut).toBeGreaterThan(0);
  const { labels } = manager.press("Lineup");
  for (const place of ["1. ", "2. "]) {
    manager.press(labels.find((label) => label.startsWith(place)));
  }
  expect(game.state.book.clubs[0].order.slice(0, 2)).toEqual([second, first]);
  expect([manager.toggleMenu().scene, game.state.timeOut]).toEqual([null, 0]);
});

test("the side at bat can pinch-hit, and the side in the field can change pitchers", () => {
  const game = new Ballgame();
  const fixture = fixtureOf(game.setup);
  const { book } = game.state;
  const [batting, fielding] = [sit(game, 0, false), sit(game, 1, false)];
  const hitter = batterOf(fixture.teams[0], bench(book.clubs[0])[1]).name;
  const reliever = batterOf(fixture.teams[1], bullpen(book.clubs[1])[2]).name;

  expect(batting.toggleMenu().item("Change pitcher").enabled).toBe(false);
  batting.press("Pinch-hit");
  expect(batting.press(hitter).scene).toBeNull();
  expect(fielding.toggleMenu().item("Pinch-hit").enabled).toBe(false);
  fielding.press("Change pitcher");
  fielding.press(reliever);
  expect([currentBatter(fixture, book).name, currentPitcher(fixture, book).name])
    .toEqual([hitter, reliever]);
});

test("in practice, the menu changes the pitch", () => {
  const game = new Ballgame({ options: { mode: "practice" } });
  const batter = sit(game, 0);
  batter.toggleMenu();
  batter.press("Slider");
  game.untilPhase("call");
  game.untilPhase("pitch");
  expect(game.state.pitch.type).toBe("slider");
});

test("the dugout takes no orders while the match is paused", () => {
  const room = new VirtualRoom("baseball", { startAtOnce: true });
  const ada = room.join("Ada");
  const pressInDugout = ({ event }) => {
    ada.client.send(Up.scene, [ada.person.id, "game", event]);
    room.run(0.3);
  };
  room.run(4);
  ada.client.send(Up.request, "seatMenu");
  room.run(0.3);
  const playBall = ada.button(/Play ball/);
  ada.client.send(Up.request, "pause");
  pressInDugout(playBall);
  ada.press(/Resume/);
  room.run(4);
  expect(room.runner.world.state.timeOut).toBeGreaterThan(0);
  pressInDugout(playBall);
  expect(room.runner.world.state.timeOut).toBe(0);
});
