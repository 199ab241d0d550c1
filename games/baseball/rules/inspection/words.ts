/** A play and its commands, in words. */

import { DEGREE, length } from "fieldhouse/rules";
import { BASE_NAMES, type Point, POSITION_NAMES, type Spot } from "../field.ts";
import type { Plan } from "../plays/plan.ts";
import type {
  BallCommand,
  CameraCommand,
  FielderCommand,
  PlayCommand,
  RunnerCommand,
  Wait,
} from "../sequencer/commands.ts";
import { MPH } from "../units.ts";

function place(spot: Spot | Point): string {
  const parts = "z" in spot ? [spot.x, spot.y, spot.z] : [spot.x, spot.y];
  return `(${parts.map((metres) => metres.toFixed(1)).join(", ")})`;
}

function runnerName(from: number): string {
  return from === 0 ? "batter" : `runner from ${BASE_NAMES[from]}`;
}

function ballWords(command: BallCommand): string {
  if (command.do === "spill") return "spill from the glove";
  if (command.do === "launch") {
    const { vx, vy, vz } = command.flight;
    return `launch at ${Math.round(length(length(vx, vy), vz) / MPH)} mph`;
  }
  const how = command.do === "throw" ? "throw" : "throw wild";
  return `${how} to ${place(command.spot)}, in ${command.ticks} ticks`;
}

function fielderWords(command: FielderCommand): string {
  switch (command.do) {
    case "intercept":
      return `intercept at ${place(command.spot)}`;
    case "cover":
      return `cover ${command.base === null ? place(command.spot) : BASE_NAMES[command.base]}`;
    case "throw":
      return "wind up to throw";
    case "faceBall":
      return "turn to face the ball";
    default:
      return command.do;
  }
}

function runnerWords(command: RunnerCommand): string {
  if (command.do !== "advance") {
    return { hold: "hold", tagUp: "tag up", return: "return", retire: "is out" }[command.do];
  }
  return `advance ${command.short > 0 ? "toward" : "to"} ${BASE_NAMES[command.base]}`;
}

function cameraWords(command: CameraCommand): string {
  switch (command.do) {
    case "cut":
    case "glide":
      return `${command.do} to ${place(command.from)}`;
    case "zoom":
      return `zoom to ${Math.round(command.fov)}°`;
    case "follow":
      return "follow the ball";
    case "lookAt": {
      const { watching, subject } = command;
      if (watching === "base") return `look at ${BASE_NAMES[subject]}`;
      return `look at the ${
        watching === "fielder" ? POSITION_NAMES[subject] : runnerName(subject)
      }`;
    }
  }
}

function waitWords(wait: Wait): string {
  if (wait.do === "delay") return `delay until tick ${wait.until}`;
  if (wait.do === "untilRunnersStop") return "wait until the runners stop";
  const event = wait.do === "untilHasBall" ? "has the ball" : "gets there";
  return `wait until the ${POSITION_NAMES[wait.fielder]} ${event}`;
}

export function describeCommand(command: PlayCommand): string {
  switch (command.to) {
    case "ball":
      return ballWords(command);
    case "fielders":
      return `${POSITION_NAMES[command.fielder]}: ${fielderWords(command)}`;
    case "runners":
      return `${runnerName(command.runner)}: ${runnerWords(command)}`;
    case "camera":
      return cameraWords(command);
    case "queue":
      return waitWords(command);
    case "umpire":
      return `report "${command.call}"`;
  }
}

/** The situation and the hit. */
export function describeSetting({ forecast: { situation, hit } }: Plan): string {
  const bases = BASE_NAMES.filter((_, base) => base > 0 && situation.runners[base] > 0);
  const runners = bases.length === 0 ? "bases empty" : `on ${bases.join(" and ")}`;
  const degrees = (angle: number) => `${Math.round(angle / DEGREE)}°`;
  const side = `${degrees(Math.abs(hit.spray))} ${hit.spray < 0 ? "left" : "right"} of centre`;
  const speed = `${hit.bunt ? "Bunted" : "Hit"} at ${Math.round(hit.speed / MPH)} mph`;
  return `${situation.outs} out, ${runners}. ${speed}, launch ${degrees(hit.launch)}, ${side}.`;
}
