/** The camera's controller. */

import { clamp, lerp } from "fieldhouse/rules";
import { BASES, distance, type Point, spotAlong } from "../field.ts";
import type { Actors } from "./actors.ts";
import type { CameraCommand } from "./commands.ts";

/** From behind the plate, high enough that the pitch drops well clear of the pitcher. */
const PLATE_SHOT = { from: { x: 0, y: -6, z: 2.75 }, at: { x: 0, y: 7, z: 0 }, fov: 33 };
/** The share of what is left that each closes in a tick. */
const EASE = { look: 0.18, boom: 0.025, zoom: 0.04 };
/** In metres a tick. */
const FASTEST_BOOM = 0.6;
const CHEST_HEIGHT = 1.2;
/** It looks under a high ball, to keep the ground in view: by shares of height and of distance. */
const LOOK_UNDER = { height: 0.5, distance: 0.4 };
/** And it zooms out: in degrees, for a ball as high as it is far away, and at most. */
const WIDEN = { perSlope: 85, most: 66 };

function subjectOf({ camera, ball, fielders, runners }: Actors): Point {
  const standing = ({ x, y }: { x: number; y: number }) => ({ x, y, z: CHEST_HEIGHT });
  switch (camera.watching) {
    case "plate":
      return PLATE_SHOT.at;
    case "fielder":
      return standing(fielders[camera.subject]);
    case "base":
      return standing(BASES[camera.subject]);
    case "runner":
      return standing(spotAlong(runners[camera.subject].along));
    case "ball": {
      const under = Math.min(
        LOOK_UNDER.height * ball.z,
        LOOK_UNDER.distance * distance(camera, ball),
      );
      return { x: ball.x, y: ball.y, z: ball.z - under };
    }
  }
}

function look(actors: Actors, share: number): void {
  const { camera } = actors;
  const subject = subjectOf(actors);
  camera.lookX = lerp(camera.lookX, subject.x, share);
  camera.lookY = lerp(camera.lookY, subject.y, share);
  camera.lookZ = lerp(camera.lookZ, subject.z, share);
}

export function commandCamera(actors: Actors, command: CameraCommand): void {
  const { camera } = actors;
  switch (command.do) {
    case "cut":
      camera.x = camera.toX = command.from.x;
      camera.y = camera.toY = command.from.y;
      camera.z = camera.toZ = command.from.z;
      camera.fov = camera.toFov = command.fov;
      return look(actors, 1);
    case "glide":
      camera.toX = command.from.x;
      camera.toY = command.from.y;
      camera.toZ = command.from.z;
      break;
    case "zoom":
      camera.toFov = command.fov;
      break;
    case "follow":
      camera.watching = "ball";
      break;
    case "lookAt":
      camera.watching = command.watching;
      camera.subject = command.subject;
  }
}

export function cutToPlate(actors: Actors): void {
  actors.camera.watching = "plate";
  commandCamera(actors, { to: "camera", do: "cut", from: PLATE_SHOT.from, fov: PLATE_SHOT.fov });
}

function boom(from: number, to: number): number {
  return from + clamp((to - from) * EASE.boom, -FASTEST_BOOM, FASTEST_BOOM);
}

function wantedFov({ camera, ball }: Actors): number {
  if (camera.watching !== "ball") return camera.toFov;
  const slope = ball.z / Math.max(1, distance(camera, ball));
  return Math.max(camera.toFov, Math.min(WIDEN.perSlope * slope, WIDEN.most));
}

export function moveCamera(actors: Actors): void {
  const { camera } = actors;
  camera.x = boom(camera.x, camera.toX);
  camera.y = boom(camera.y, camera.toY);
  camera.z = boom(camera.z, camera.toZ);
  camera.fov = lerp(camera.fov, wantedFov(actors), EASE.zoom);
  look(actors, EASE.look);
}
