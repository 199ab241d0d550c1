/** Holds a game's documents to the quota of the address that asks for them. */

import { Buffer } from "node:buffer";
import { Refusal } from "../base/refusal.ts";
import { type Account, ROW_BYTES } from "../records/quotas.ts";
import { StoreUnavailable } from "../store/faults.ts";
import type { Documents } from "./contract.ts";

function sizeOf(value: unknown): number {
  return ROW_BYTES + Buffer.byteLength(JSON.stringify(value));
}

/** New documents are refused first, so that the seasons that have begun can go on for longer. */
export function rationed(documents: Documents, account: Account): Documents {
  return {
    ...documents,
    async save(key, value, terms) {
      const former = await documents.get(key).catch((error) => {
        if (terms?.patient && error instanceof StoreUnavailable) return { value };
        throw error;
      });
      const growth = Math.max(0, sizeOf(value) - (former ? sizeOf(former.value) : 0));
      const mayGrow = former ? account.mayGoOn("documents") : account.mayBegin("documents");
      if (growth > 0 && !mayGrow) {
        const message = "Too much has been saved from this address today. Try again later.";
        throw new Refusal(429, message, "limited");
      }
      // It is paid for first, or many saves at once would all find the same quota left.
      account.spend("documents", growth);
      let answer;
      try {
        return answer = await documents.save(key, value, terms);
      } finally {
        if (answer !== "saved") account.spend("documents", -growth);
      }
    },
  };
}
