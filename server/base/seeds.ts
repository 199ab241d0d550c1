import type { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";

const SEED_BYTES = 6;
const SECRET_BYTES = 16;

export function seedFrom(bytes: Buffer): number {
  return bytes.readUIntBE(0, SEED_BYTES);
}

export function freshSecret(): string {
  return randomBytes(SECRET_BYTES).toString("base64url");
}

export function freshSeed(): number {
  return seedFrom(randomBytes(SEED_BYTES));
}
