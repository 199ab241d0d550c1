/** The contract between a game's pictures and the client shell. */

import type { ComponentChildren } from "preact";
import type { Camera, Scene } from "three";
import type { SeatLabel } from "../../shared/protocol/seat.ts";
import type { DeviceKind } from "../../shared/sim/controls.ts";
import type { Game, Setup } from "../../shared/sim/game.ts";
import type { InputValues } from "../../shared/sim/input.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import type { Speaker } from "../audio/speaker.ts";

/** Who is playing, and who is looking. */
export interface Cast {
  setup: Setup;
  /** By seat. */
  labels: readonly SeatLabel[];
  /** The seats played while looking at this screen, its phones' included. None for a spectator. */
  ownSeats: readonly number[];
}

/** The run that a ghost retraces: the player's own best, or else the record. */
export interface GhostRun {
  which: "best" | "record";
  /** Of the people who made it. */
  name: string;
  /** In the unit of its leaderboard. */
  score: number;
}

export interface Frame<State = unknown, Input = InputValues, Tuning = TuningValues> {
  /** Predicted and interpolated. Draw this, and play effects when its counters grow. */
  state: State;
  /** What the server has confirmed. Scores, goals and calls come from this. */
  confirmed: State;
  /** The state of the run that is being raced as a ghost, on the same tick. */
  ghost: State | null;
  /** Set whenever `ghost` is. */
  ghostRun?: GhostRun;
  inputs: readonly Readonly<Input>[];
  tuning: Readonly<Tuning>;
  /** With a fraction. It stands still in a pause. */
  tick: number;
  /** Seconds since the last frame, at most 0.1. */
  elapsed: number;
  /** Time has jumped (a first frame, a seek, a replay): drop trails, and play no effects for it. */
  cut: boolean;
  /** Whether to show aiming lines and lessons: on for a first match, then a setting. */
  guides: boolean;
  /** Set in a live match whose scores will go on no board, so that none is called a best. */
  unranked?: boolean;
  reducedMotion: boolean;
  /** What the player last touched. */
  device: DeviceKind;
  /** What one of `Cast.ownSeats` is played with. On a shared screen, each may have its own. */
  deviceOf(seat: number): DeviceKind;
}

/** A view reads state and draws; it decides nothing. */
export interface View<State, Input, Tuning> {
  /** The shell frees every geometry, material and texture in it when the view ends. */
  readonly scene: Scene;
  readonly camera: Camera;
  /** `aspect` is width over height: anything from an upright phone to a wide TV. */
  resize(aspect: number): void;
  update(frame: Frame<State, Input, Tuning>): void;
  /** Stops or frees anything that is not in the scene, such as music. */
  dispose?(): void;
}

export interface HudProps<State = unknown, Input = InputValues, Tuning = TuningValues> {
  cast: Cast;
  frame: Frame<State, Input, Tuning>;
}

export interface GameClient<
  State = unknown,
  Input extends InputValues = InputValues,
  Tuning extends TuningValues = TuningValues,
> {
  game: Game<State, unknown, Input, Tuning>;
  createView(cast: Cast, speaker: Speaker): View<State, Input, Tuning>;
  /**
   * DOM over the playfield, drawn each frame. It takes no input. Leave the top 56 px of the two
   * corners, and the bottom 48 px, to the shell's buttons and its hint.
   */
  Hud(props: HudProps<State, Input, Tuning>): ComponentChildren;
  /** What the result card adds about the last state, such as a box score. */
  Summary?(props: { cast: Cast; state: State }): ComponentChildren;
}
