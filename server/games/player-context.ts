import type { Address } from "../base/allowance.ts";
import type { Store } from "../records/store.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Job, PlayerContext } from "./contract.ts";
import { documentsOf } from "./documents.ts";
import type { Jobs } from "./jobs.ts";

/** What games' server parts are served from. They never see it. */
export interface GameServices {
  catalogue: Catalogue;
  store: Store;
  jobs: Jobs;
}

export function playerContext(
  { catalogue, store, jobs }: GameServices,
  game: string,
  playerId: string,
  address: Address = null,
): PlayerContext {
  return {
    playerId,
    documents: documentsOf(store, game, playerId),
    async runJob<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Awaited<Output>> {
      const listed = catalogue.serverPart(game)?.jobs ?? {};
      const name = Object.keys(listed).find((name) => listed[name] === job);
      if (!name) throw new Error(`The server part of ${game} must list ${job.name} in "jobs".`);
      return await jobs.run({ game, name, input }, address) as Awaited<Output>;
    },
  };
}
