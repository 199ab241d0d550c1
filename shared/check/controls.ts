/** What can be wrong with a card's input and controls. */

import * as z from "zod/mini";
import type { Card } from "../sim/card.ts";
import { type ControlMode, type Pad, padWith } from "../sim/controls.ts";
import { type InputLayout, sampleCount } from "../sim/input.ts";
import { quoted } from "../sim/wording.ts";
import {
  anyOf,
  anyText,
  byName,
  listOf,
  method,
  object,
  repeatsIn,
  rule,
  thrownBy,
} from "./schema.ts";

/** Those that `ControlMode.hints` lists. */
const PLACEHOLDER =
  /^(primary|secondary|sideways|directions|(left|right)Half|((left|right)Stick\.)?(up|left|down|right))$/;

export const inputSchema = byName(rule(
  "made by button(), choice(count) or axis(steps)",
  (field) => ["button", "choice", "axis"].includes(Object(field).kind),
));

const gesture = { gesture: anyOf("tap", "swipe", "stick", "drag"), label: anyText };
const zone = object({
  area: anyOf("all", "left", "right"),
  ...gesture,
  withoutTilt: z.optional(object(gesture)),
});

export const controlsSchema = object({
  tilt: anyOf(false, true),
  modes: byName(object({
    zones: listOf(zone),
    hints: object({ keyboard: anyText, gamepad: anyText, mouse: anyText, touch: anyText }),
  })),
  createReader: method,
});

export function inputFaults({ input, timedAction }: Card): string[] {
  const faults = Object.entries(input).flatMap(([name, { kind, size }]) => {
    const [count, least] = kind === "axis" ? [(size - 1) / 2, 1] : [size, 2];
    if (Number.isInteger(count) && count >= least) return [];
    return `card.input.${name} is ${kind}(${count}), and needs a whole number, ${least} or more.`;
  });
  if (sampleCount(input) > Number.MAX_SAFE_INTEGER) {
    faults.push("card.input takes more than 53 bits. Use fewer fields, or fewer steps to an axis.");
  }
  if (!Object.hasOwn(input, timedAction)) {
    const names = quoted(Object.keys(input));
    faults.push(`card.timedAction is "${timedAction}", and must be one of card.input's ${names}.`);
  }
  return faults;
}

/** What is wrong with an input from a reader or a bot, to follow the name of the call; or null. */
export function findInputFault(layout: InputLayout, input: unknown): string | null {
  if (typeof input !== "object" || input === null) {
    return `gave ${quoted(input)}, and must give the fields of card.input.`;
  }
  for (const [name, value] of Object.entries(input)) {
    if (!Object.hasOwn(layout, name)) return `gave "${name}", which is not in card.input.`;
    if (value === undefined || typeof value === "boolean" || Number.isFinite(value)) continue;
    return `gave ${quoted(value)} for "${name}", which must be a finite number, true or false.`;
  }
  return null;
}

function modeFaults(path: string, { zones, hints }: ControlMode): string[] {
  const unknown = Object.entries(hints).flatMap(([device, hint]) =>
    [...hint.matchAll(/\{([\w.]+)\}/g)].filter(([, name]) => !PLACEHOLDER.test(name))
      .map(([whole]) => `${path}.hints.${device} has ${whole}, which is not a placeholder.`)
  );
  return [...repeatsIn(zones.map(({ area }) => area), `${path}.zones`), ...unknown];
}

/** A keyboard that nobody is touching, and a phone with a thumb on each half. */
function trialPads(): Pad[] {
  const pointers = (["left", "right"] as const)
    .map((half, id) => ({ id, half, x: id - 0.5, y: 0, dx: 0, dy: 0, ageMs: 0, lifted: false }));
  return [padWith(), padWith({ device: "touch", pointers })];
}

function readerFaults({ controls, input }: Card, mode: string): string[] {
  const call = `In the mode "${mode}", the reader from card.controls.createReader()`;
  try {
    const read = controls.createReader();
    if (typeof read !== "function") {
      return [`card.controls.createReader() gave ${quoted(read)}, and must give a function.`];
    }
    const fault = trialPads().map((pad) => findInputFault(input, read(pad, mode))).find(Boolean);
    return fault ? [`${call} ${fault}`] : [];
  } catch (error) {
    return [thrownBy(call, error)];
  }
}

export function controlsFaults(card: Card): string[] {
  const modes = Object.entries(card.controls.modes);
  if (modes.length === 0) return ["card.controls.modes is empty, and needs at least one mode."];
  return modes.flatMap(([name, mode]) => [
    ...modeFaults(`card.controls.modes.${name}`, mode),
    ...readerFaults(card, name),
  ]);
}
