/**
 * A game declares its input as a few small fields. A sample packs them all into one whole number,
 * which is what travels, is recorded and is compared. Sample 0 is a controller at rest.
 */

import { clamp } from "./maths.ts";

export interface InputField<T = boolean | number> {
  kind: "button" | "choice" | "axis";
  /** How many values the field can take. */
  size: number;
  /** Hidden from other devices: everywhere but in the server's `step`, it reads as at rest. */
  secret: boolean;
  /** Exists only for the type checker. */
  readonly value?: T;
}

export type InputValues = Record<string, boolean | number>;
export type InputLayout<Input extends InputValues = InputValues> = {
  readonly [Name in keyof Input]: InputField<Input[Name]>;
};
export type InputOf<L extends InputLayout> = { [Name in keyof L]: NonNullable<L[Name]["value"]> };

/** Every change is an edge: it is sent at once, and lasts at least one tick. */
export function button(): InputField<boolean> {
  return { kind: "button", size: 2, secret: false };
}

/** A whole number from 0 to `count − 1`, such as a swipe's direction. Every change is an edge. */
export function choice(count: number): InputField<number> {
  return { kind: "choice", size: count, secret: false };
}

/** Analog, from −1 to 1 in `steps` steps each way. Changes are sent at most 30 times a second. */
export function axis(steps: number): InputField<number> {
  return { kind: "axis", size: 2 * steps + 1, secret: false };
}

export function secret<T>(field: InputField<T>): InputField<T> {
  return { ...field, secret: true };
}

/** Samples run from 0 to one less than this, which must stay below 2⁵³. */
export function sampleCount(layout: InputLayout): number {
  return Object.values(layout).reduce((count, field) => count * field.size, 1);
}

/** Quantises an input and packs it. A field that is left out is at rest. */
export function pack<Input extends InputValues>(
  layout: InputLayout<Input>,
  input: Partial<Input>,
): number {
  let sample = 0;
  let place = 1;
  for (const name in layout) {
    const { kind, size } = layout[name];
    const value = Number(input[name]) || 0;
    const digit = kind === "axis"
      ? (Math.round(clamp(value, -1, 1) * (size - 1) / 2) + size) % size
      : clamp(Math.round(value), 0, size - 1);
    sample += digit * place;
    place *= size;
  }
  return sample;
}

export function unpack<Input extends InputValues>(
  layout: InputLayout<Input>,
  sample: number,
): Input {
  const input: InputValues = {};
  for (const name in layout) {
    const { kind, size } = layout[name];
    const digit = sample % size;
    const steps = (size - 1) / 2;
    if (kind === "axis") input[name] = (digit > steps ? digit - size : digit) / steps;
    else input[name] = kind === "button" ? digit === 1 : digit;
    sample = (sample - digit) / size;
  }
  return input as Input;
}

/** The sample with only the fields that pass `test`; the others are at rest. */
function keep(layout: InputLayout, sample: number, test: (field: InputField) => boolean): number {
  let kept = 0;
  let place = 1;
  for (const name in layout) {
    const field = layout[name];
    if (test(field)) kept += Math.floor(sample / place) % field.size * place;
    place *= field.size;
  }
  return kept;
}

const isDiscrete = (field: InputField) => field.kind !== "axis";
const isPublic = (field: InputField) => !field.secret;

/** Whether a button or a choice differs between two samples. */
export function isEdge(layout: InputLayout, before: number, after: number): boolean {
  return keep(layout, before, isDiscrete) !== keep(layout, after, isDiscrete);
}

/** The sample as other devices may know it. */
export function withoutSecrets(layout: InputLayout, sample: number): number {
  return keep(layout, sample, isPublic);
}
