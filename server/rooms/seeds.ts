import type { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";

const SEED_BYTES = 6;

export function seedFrom(bytes: Buffer): number {
  return bytes.readUIntBE(0, SEED_BYTES);
}

export function freshSeed(): number {
  return seedFrom(randomBytes(SEED_BYTES));
}
