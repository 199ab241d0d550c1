import { createHash, randomBytes, randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "../../../shared/players/recovery-code.ts";

/** 128 bits in base64url: too many to guess, or to hit by making secrets until one collides. */
const TOKEN_LENGTH = 22;
export const TOKEN_PATTERN = /^[\w-]{22}$/;

function digest(purpose: string, secret: string): string {
  return createHash("sha256").update(`${purpose}:${secret}`).digest("base64url");
}

/** What is stored of a secret. Secrets are long and random, so a fast hash is enough. */
export function hashSecret(secret: string): string {
  return digest("secret", secret);
}

/** The id of the player that a new secret makes. It needs no store, so it holds in an outage. */
export function firstPlayerId(secret: string): string {
  return digest("player", secret).slice(0, TOKEN_LENGTH);
}

/** The id of the player that a secret makes once `generation` players of its have been deleted. */
export function playerIdFor(secret: string, generation: number): string {
  return firstPlayerId(generation === 0 ? secret : `${secret}:${generation}`);
}

export function newRecoveryCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)])
    .join("");
}

export function newToken(): string {
  return randomBytes(TOKEN_LENGTH).toString("base64url").slice(0, TOKEN_LENGTH);
}
