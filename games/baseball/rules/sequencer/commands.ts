/** What a play's queue is made of. `to` names the controller that a command is handed to. */

import type { Point, Spot } from "../field.ts";
import type { Flight } from "../plays/flight.ts";
import type { Camera } from "./actors.ts";

export type BallCommand =
  | { to: "ball"; do: "launch"; flight: Flight }
  /** To arrive over `spot` at catching height, in `ticks`. A wild one lands there and runs on. */
  | { to: "ball"; do: "throw" | "throwWild"; spot: Spot; ticks: number }
  | { to: "ball"; do: "spill" };

export type FielderCommand =
  | { to: "fielders"; do: "intercept"; fielder: number; spot: Spot }
  /** A base, or with null, the relay's place or a back-up's. */
  | { to: "fielders"; do: "cover"; fielder: number; spot: Spot; base: number | null }
  | { to: "fielders"; do: "catch" | "chase" | "faceBall"; fielder: number }
  | { to: "fielders"; do: "throw"; fielder: number; spot: Spot };

export type RunnerCommand =
  /** `short` stops them that many metres before the base. */
  | { to: "runners"; do: "advance"; runner: number; base: number; short: number }
  /** Each goes back to the base where the runner began. */
  | { to: "runners"; do: "hold" | "tagUp" | "return"; runner: number }
  | { to: "runners"; do: "retire"; runner: number };

export type CameraCommand =
  | { to: "camera"; do: "cut"; from: Point; fov: number }
  | { to: "camera"; do: "glide"; from: Point }
  | { to: "camera"; do: "zoom"; fov: number }
  | { to: "camera"; do: "follow" }
  | { to: "camera"; do: "lookAt"; watching: Camera["watching"]; subject: number };

/** These hold the queue. A delay lasts until the play's clock reads `until`. */
export type Wait =
  | { to: "queue"; do: "delay"; until: number }
  | { to: "queue"; do: "untilHasBall" | "untilArrives"; fielder: number }
  | { to: "queue"; do: "untilRunnersStop" };

export type Report = { to: "umpire"; do: "report"; call: string };

export type PlayCommand =
  | BallCommand
  | FielderCommand
  | RunnerCommand
  | CameraCommand
  | Wait
  | Report;
