import { describe, expect, it } from "vitest";
import { PLAYER_HEIGHT, PLAYER_WIDTH } from "../../rules/players.ts";
import { scrimmage } from "./scrimmage.ts";

function jumpOn(stage) {
  const { state: { players: [player] }, step } = scrimmage({ stage });
  const heights = [];
  do {
    step({ jump: true });
    heights.push(player.y - PLAYER_HEIGHT / 2);
  } while (!player.standing);
  return { height: Math.max(...heights), ticks: heights.length };
}

describe("players", () => {
  it("run as fast as the phone is tilted", () => {
    const { state, court, run } = scrimmage();
    run(15, { move: 0.5 }, { move: 1 });
    expect(state.players.map(({ vx }) => vx)).toEqual([court.runSpeed / 2, court.runSpeed]);
  });

  it("cannot jump again in the air, but a press just before landing counts", () => {
    const { state: { players: [player] }, step, run, until } = scrimmage();
    step({ jump: true });
    run(5);
    step({ jump: true });
    until(() => player.vy < 0 && player.y < 1);
    expect(player.jumps).toBe(1);
    run(6, { jump: true });
    expect(player.jumps).toBe(2);
  });

  it("shove a teammate along, and never pass through", () => {
    const { state: { players: [front, back] }, run } = scrimmage({ sides: [0, 0, 1] });
    const start = front.x;
    run(200, {}, { move: 1 });
    expect(front.x).toBeGreaterThan(start + 1);
    expect(front.x - back.x).toBeGreaterThan(0.85 * PLAYER_WIDTH);
  });

  it("stand on each other, and jump from there", () => {
    const { state: { players: [below, above] }, run } = scrimmage({ sides: [0, 0, 1] });
    Object.assign(above, { x: below.x + 0.2, y: 3 });
    run(120);
    expect(above.standing).toBe(true);
    expect(above.y - below.y).toBeCloseTo(PLAYER_HEIGHT, 1);
    run(20, {}, { jump: true });
    expect(above.y).toBeGreaterThan(3.5);
  });
});

describe("stages", () => {
  it("the beach draws a wind for each point, and the others stay still", () => {
    const windsOn = (stage) => {
      const { state, toss, until } = scrimmage({ stage });
      return new Set(Array.from({ length: 6 }, () => {
        toss({ x: 2, y: 0.4 });
        until(() => state.phase === "serve");
        return state.wind;
      }));
    };
    expect(windsOn("beach").size).toBeGreaterThan(2);
    expect(windsOn("ice")).toEqual(new Set([0]));
  });

  it("a player slides far further on ice", () => {
    const slideOn = (stage) => {
      const { state: { players: [player] }, court, until } = scrimmage({ stage });
      Object.assign(player, { x: -7, vx: court.runSpeed });
      until(() => player.vx === 0);
      return player.x + 7;
    };
    expect(slideOn("ice")).toBeGreaterThan(4 * slideOn("beach"));
  });

  it("a jump on the moon is higher and slower", () => {
    const [moon, beach] = [jumpOn("moon"), jumpOn("beach")];
    expect(moon.height).toBeGreaterThan(1.5 * beach.height);
    expect(moon.ticks).toBeGreaterThan(1.8 * beach.ticks);
  });

  it("the ship's barrels roll by themselves", () => {
    const { state: { barrels: [barrel] }, run } = scrimmage({ stage: "ship" });
    const start = barrel.x;
    run(150);
    expect(barrel.x).toBeGreaterThan(start + 1);
  });

  it("a barrel can be stood on", () => {
    const { state: { barrels: [barrel], players: [player] }, run } = scrimmage({ stage: "ship" });
    Object.assign(player, { x: barrel.x, y: 1.7 });
    run(20);
    expect(player).toMatchObject({ standing: true, y: expect.closeTo(1.57, 1) });
  });
});
