/** Limits per address. A request with the admin token is held to none of them. */

import type { Request } from "express";
import { hash, timingSafeEqual } from "node:crypto";
import { isIPv6 } from "node:net";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Address } from "../base/allowance.ts";
import { Refusal } from "../base/refusal.ts";

const PERIOD_SECONDS = { minute: 60, hour: 3600 };
const IPV6_GROUPS = 8;

export function isAdminToken(given: string | undefined, adminToken: string | undefined): boolean {
  const digest = (text: string) => hash("sha256", text, "buffer");
  return !!given && !!adminToken && timingSafeEqual(digest(given), digest(adminToken));
}

/** One home has a whole /64 of IPv6 addresses to pick from, so they count as one. */
export function networkOf(address = ""): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(IPV6_GROUPS - head.length - tail.length).fill("0");
  return [...head, ...zeros, ...tail].slice(0, IPV6_GROUPS / 2)
    .map((group) => parseInt(group, 16)).join(":");
}

/** Whose share a call comes out of, once `guardCalls` has seen it. */
export function addressOf(request: Request): Address {
  return request.res?.locals.isOperator ? null : networkOf(request.ip);
}

export class AddressLimit {
  #limiter: RateLimiterMemory;

  /** `what` finishes the sentence "Too many …". */
  constructor(
    allowed: number,
    private readonly what: string,
    private readonly adminToken?: string,
    private readonly per: keyof typeof PERIOD_SECONDS = "minute",
  ) {
    this.#limiter = new RateLimiterMemory({ points: allowed, duration: PERIOD_SECONDS[per] });
  }

  /** Counts one, and throws a `Refusal` if that is one too many. */
  async spend(request: Request): Promise<void> {
    if (this.#isExempt(request)) return;
    await this.#limiter.consume(networkOf(request.ip)).catch(() => Promise.reject(this.#refusal()));
  }

  /** Throws a `Refusal` if nothing is left to spend. */
  async check(request: Request): Promise<void> {
    const spent = await this.#limiter.get(networkOf(request.ip));
    if (spent?.remainingPoints === 0 && !this.#isExempt(request)) throw this.#refusal();
  }

  #isExempt(request: Request): boolean {
    return isAdminToken(request.get("x-admin-token"), this.adminToken);
  }

  #refusal(): Refusal {
    const wait = this.per === "minute" ? "Wait a minute." : "Try again within the hour.";
    return new Refusal(429, `Too many ${this.what} from this address. ${wait}`, "limited");
  }
}
