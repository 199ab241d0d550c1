import { type Camera, Frustum, Group, Matrix4, Sphere, Vector3 } from "three";
import { CATCHER, PITCHER } from "../../rules/field.ts";
import { batterUp, fieldingClub } from "../../rules/scorebook/book.ts";
import type { Fixture } from "../../rules/sheet.ts";
import type { State } from "../../rules/state.ts";
import { NOBODY, PLAYERS } from "../../rules/teams/team.ts";
import { type BaseballFrame, isPlateShot, toScene } from "../frame.ts";
import type { Shadows } from "../shadows.ts";
import { type Act, Ballplayer } from "./ballplayer.ts";
import { Batting } from "./batting.ts";
import { Fielding } from "./fielding.ts";
import { cheering, SLUMP } from "./poses.ts";

/** In metres. Players are drawn larger than life in a wide shot, so that a phone can show them. */
const HEIGHT = { batter: 1.45, close: 1.6, wide: 2.3 };
/** Radians a tick. */
const CELEBRATION = 0.14;

const ball = new Vector3();
const bounds = new Sphere();
const lens = new Matrix4();

/** Everyone on the field. A player's figure is made when they are first seen. */
export class Squads {
  readonly root = new Group();
  #players = new Map<number, Ballplayer>();
  #fielding = new Fielding();
  #batting = new Batting();
  #runners: number[] = [];
  #sight = new Frustum();
  /** The players drawn in the last frame, and in this one. */
  #seen = new Set<Ballplayer>();
  #shown = new Set<Ballplayer>();

  constructor(private readonly fixture: Fixture, private readonly shadows: Shadows) {}

  update(frame: BaseballFrame, camera: Camera): void {
    const { state } = frame;
    const { book } = state;
    const close = isPlateShot(state);
    this.#sight.setFromProjectionMatrix(
      lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    toScene(state.ball, ball);
    [this.#seen, this.#shown] = [this.#shown, new Set()];

    fieldingClub(book).posts.forEach((number, position) => {
      // The plate shot is the catcher's own view.
      if (close && position === CATCHER) return;
      const player = this.#player(1 - book.batting, number);
      const act = this.#fielding.act(frame, position, player);
      this.#show(frame, 1 - book.batting, player, act, close ? HEIGHT.close : HEIGHT.wide);
    });
    this.#whoRuns(frame).forEach((number, from) => {
      if (number === NOBODY || state.runners[from].status === "absent") return;
      const player = this.#player(book.batting, number);
      const height = !close ? HEIGHT.wide : from === 0 ? HEIGHT.batter : HEIGHT.close;
      this.#show(frame, book.batting, player, this.#batting.act(frame, from, player), height);
    });
    for (const player of this.#players.values()) {
      player.figure.root.visible = this.#shown.has(player);
    }
  }

  /** Where the ball is while the pitcher has it. */
  pitchingHand({ book }: State, target: Vector3): Vector3 {
    const { figure, way } = this.#player(1 - book.batting, fieldingClub(book).posts[PITCHER]);
    return figure.hands[way > 0 ? 0 : 1].getWorldPosition(target);
  }

  /** The scorebook moves on at the call, while those who ran the play are still on the field. */
  #whoRuns({ state: { phase, book }, cut }: BaseballFrame): number[] {
    if (cut || (phase !== "call" && phase !== "over")) {
      this.#runners = [batterUp(book), ...book.bases.map(({ player }) => player)];
    }
    return this.#runners;
  }

  #player(side: number, number: number): Ballplayer {
    const key = side * PLAYERS + number;
    let player = this.#players.get(key);
    if (!player) {
      this.#players.set(key, player = new Ballplayer(this.fixture.teams[side], number));
      this.root.add(player.figure.root);
    }
    return player;
  }

  #show(frame: BaseballFrame, side: number, player: Ballplayer, act: Act, height: number): void {
    bounds.center.set(act.x, height / 2, -act.y);
    bounds.radius = height;
    if (!this.#sight.intersectsSphere(bounds)) return;
    const { phase, book } = frame.state;
    if (phase === "over") {
      const won = book.clubs[side].runs > book.clubs[1 - side].runs;
      act.pose = won ? cheering(CELEBRATION * frame.tick + act.x) : SLUMP;
      act.mood = won ? "happy" : "sad";
    }
    player.perform(act, height, ball, frame.elapsed, frame.cut || !this.#seen.has(player));
    this.shadows.cast(player.figure.root.position, 0.62 * height);
    this.#shown.add(player);
  }
}
