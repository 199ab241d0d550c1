/** How many of something, such as rooms, each address may hold at once. */

import { Refusal } from "./refusal.ts";

/** Whose share a thing comes out of: a network. Null is the operator, who is held to no share. */
export type Address = string | null;

export class Allowance {
  #held = new Map<Address, number>();

  /** `what` finishes the sentence "Too many …". */
  constructor(private readonly most: number, private readonly what: string) {}

  /** Null while the address may have one more. */
  refusalOf(address: Address): Refusal | null {
    if (this.#heldBy(address) < this.most) return null;
    const message =
      `Too many ${this.what} from this address. Close some, or try again in a few minutes.`;
    return new Refusal(429, message, "limited");
  }

  /** Takes one for each address, or throws a `Refusal` and takes none. Call the result once. */
  take(...addresses: Address[]): () => void {
    const counted = [...new Set(addresses)].filter((address) => address !== null);
    for (const refusal of counted.map((address) => this.refusalOf(address))) {
      if (refusal) throw refusal;
    }
    for (const address of counted) this.#add(address, 1);
    return () => counted.forEach((address) => this.#add(address, -1));
  }

  /** The most that any one address holds, other than these. */
  mostHeldBesides(addresses: readonly Address[]): number {
    return this.#held.entries()
      .filter(([address]) => !addresses.includes(address))
      .reduce((most, [, count]) => Math.max(most, count), 0);
  }

  #heldBy(address: Address): number {
    return this.#held.get(address) ?? 0;
  }

  #add(address: Address, change: number): void {
    const count = this.#heldBy(address) + change;
    if (count > 0) this.#held.set(address, count);
    else this.#held.delete(address);
  }
}
