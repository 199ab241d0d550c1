/** Limits per address. A request with the admin token is held to none of them. */

import type { Request } from "express";
import { createHash, timingSafeEqual } from "node:crypto";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal } from "./refusal.ts";

export function isAdminToken(given: string | undefined, adminToken: string | undefined): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return !!given && !!adminToken && timingSafeEqual(digest(given), digest(adminToken));
}

export class AddressLimit {
  #limiter: RateLimiterMemory;

  /** `what` finishes the sentence "Too many …". */
  constructor(
    perMinute: number,
    private readonly what: string,
    private readonly adminToken?: string,
  ) {
    this.#limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** Counts one, and throws a `Refusal` if that is one too many. */
  async spend(request: Request): Promise<void> {
    if (this.#isExempt(request)) return;
    await this.#limiter.consume(request.ip ?? "").catch(() => Promise.reject(this.#refusal()));
  }

  /** Throws a `Refusal` if nothing is left to spend. */
  async check(request: Request): Promise<void> {
    const spent = await this.#limiter.get(request.ip ?? "");
    if (spent?.remainingPoints === 0 && !this.#isExempt(request)) throw this.#refusal();
  }

  #isExempt(request: Request): boolean {
    return isAdminToken(request.get("x-admin-token"), this.adminToken);
  }

  #refusal(): Refusal {
    return new Refusal(429, `Too many ${this.what} from this address. Wait a minute.`, "limited");
  }
}
