/** Sounds, sparks, wobbles and shakes. Each follows a counter in the state. */

import {
  type Cast,
  CROWD,
  PALETTE,
  Particles,
  SIDES,
  type Speaker,
  verdictOn,
  watchCounter,
  WHISTLE,
} from "fieldhouse/view";
import { heatOf } from "../rules/ball.ts";
import { type Court, facing } from "../rules/court.ts";
import { PLAYER_HEIGHT } from "../rules/players.ts";
import { isWon } from "../rules/rally.ts";
import type { State } from "../rules/state.ts";
import type { Athlete } from "./athlete.ts";
import { WARM } from "./ball-view.ts";
import type { VolleyFrame } from "./frame.ts";
import { HOP, KNOCKS, SIZZLE, SWISH } from "./sounds.ts";

const FIRE = ["#ff4a1f", PALETTE.amber];
const SPARKS = ["#ffffff", PALETTE.amber];
/** How far a perfect smash shakes the camera, in m, and how fast that dies away per second. */
const SMASH_SHAKE = 0.16;
const SHAKE_DECAY = 9;

function panOf(x: number, court: Court): number {
  return 0.7 * x / court.halfWidth;
}

export class Effects {
  readonly particles = new Particles(400);
  /** In m. */
  shake = 0;
  #knocked = watchCounter();
  #scored = watchCounter();
  #hot = false;
  #seats;

  constructor(
    private readonly cast: Cast,
    private readonly athletes: readonly Athlete[],
    private readonly dust: readonly string[],
    private readonly speaker: Speaker,
  ) {
    this.#seats = athletes.map(() => ({ jumped: watchCounter(), swung: watchCounter(), fall: 0 }));
  }

  update(frame: VolleyFrame, court: Court): void {
    const { state, confirmed, cut, elapsed } = frame;
    this.shake *= Math.exp(-SHAKE_DECAY * elapsed);
    if (this.#knocked(state.ball.knocks, cut)) this.#knock(state, court);
    if (this.#scored(confirmed.scores[0] + confirmed.scores[1], cut)) this.#cheer(confirmed, court);
    const hot = state.phase === "rally" && heatOf(state, court) >= 1;
    if (hot && !this.#hot && !cut) this.speaker.play(SIZZLE);
    this.#hot = hot;
    this.#seats.forEach((_, seat) => this.#followPlayer(seat, frame, court));
    if (state.phase === "rally" && !cut) this.#trail(state, court);
    this.particles.update(cut ? Infinity : elapsed, frame.reducedMotion);
  }

  #followPlayer(seat: number, { state, cut }: VolleyFrame, court: Court): void {
    const { x, y, vy, standing, jumps, swings } = state.players[seat];
    const seen = this.#seats[seat];
    const { figure } = this.athletes[seat];
    const pan = panOf(x, court);
    if (seen.swung(swings, cut)) this.speaker.play(SWISH, { pan });
    if (seen.jumped(jumps, cut)) {
      this.speaker.play(HOP, { pan, pitch: 1 + 0.06 * seat });
      figure.jiggle(0.2);
    }
    if (standing && seen.fall > 2 && !cut) {
      figure.jiggle(-Math.min(0.38, 0.045 * seen.fall));
      this.#kickUp(x, y - PLAYER_HEIGHT / 2, 6);
    }
    seen.fall = standing ? 0 : -vy;
  }

  #kickUp(x: number, y: number, count: number): void {
    const puff = {
      speed: 2.5,
      drift: { x: 0, y: 1.6, z: 0 },
      size: 0.11,
      seconds: 0.5,
      gravity: 8,
    };
    this.particles.burst({ at: { x, y, z: 0.3 }, count, colours: this.dust, ...puff });
  }

  #knock({ ball }: State, court: Court): void {
    const { x, y, last, sweetness, toucher } = ball;
    const volume = last === "floor" ? Math.min(1, Math.abs(ball.vy) / 5) : 1;
    const pitch = last === "lob" || last === "smash" ? 0.85 + 0.35 * sweetness : 1;
    this.speaker.play(KNOCKS[last], { pan: panOf(x, court), pitch, volume });
    if (last === "floor") return this.#kickUp(x, 0.1, Math.round(14 * volume));
    if (last === "head") this.athletes[toucher].figure.jiggle(-0.35);
    if (last === "smash") this.shake = SMASH_SHAKE * (0.4 + 0.6 * sweetness);
    const force = last === "smash" ? 1.2 + sweetness : last === "lob" ? 0.6 + 0.6 * sweetness : 0.5;
    this.particles.burst({
      at: { x, y, z: 0.4 },
      count: Math.round(10 * force),
      colours: SPARKS,
      speed: 5 * force,
      size: 0.12,
      seconds: 0.3,
    });
  }

  #trail(state: State, court: Court): void {
    const { x, y, last } = state.ball;
    const burning = last === "smash" || heatOf(state, court) > WARM;
    this.particles.burst({
      at: { x, y, z: -0.35 },
      count: burning ? 2 : 1,
      colours: burning ? FIRE : ["#ffffff"],
      speed: burning ? 1.5 : 0,
      size: court.ballRadius * (burning ? 0.9 : 0.4),
      seconds: 0.25,
    });
  }

  #cheer(confirmed: State, court: Court): void {
    const won = isWon(confirmed, court.pointsToWin);
    this.speaker.play(WHISTLE);
    this.speaker.play(verdictOn(this.cast, confirmed.scorer), { volume: won ? 1 : 0.5 });
    this.speaker.play(CROWD, {
      volume: won ? 1 : Math.min(0.9, 0.35 + 0.05 * confirmed.crossings),
    });
    this.particles.burst({
      at: { x: -facing(confirmed.scorer) * court.halfWidth / 2, y: 3.5, z: -1 },
      count: won ? 160 : 50,
      colours: [SIDES[confirmed.scorer].hex, PALETTE.cream, PALETTE.amber],
      speed: won ? 9 : 6,
      drift: { x: 0, y: 3, z: 0 },
      size: 0.13,
      seconds: won ? 2.6 : 1.4,
      gravity: 7,
    });
  }
}
