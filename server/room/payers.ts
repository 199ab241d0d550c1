import type { Address } from "../base/allowance.ts";
import type { Party } from "../party/party.ts";

/** Where a room's players came from, for their quotas. It is never saved or sent. */
export class Payers {
  #addresses = new Map<string, Address>();

  note(playerId: string, address: Address): void {
    this.#addresses.set(playerId, address);
  }

  /** Those of the match's players; if it has only guests, those of all who have been in the room. */
  of({ match }: Party): string[] {
    const seated = (match?.seats ?? []).flatMap(({ playerId }) =>
      playerId && this.#addresses.has(playerId) ? [this.#addresses.get(playerId)!] : []
    );
    const addresses = new Set(seated.length > 0 ? seated : this.#addresses.values());
    return [...addresses].filter((address) => address !== null);
  }
}
