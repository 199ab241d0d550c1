/** One process's part of the load: a crowd, and the slow link that it plays through. */

import { setTimeout as sleep } from "node:timers/promises";
import { basePathOf } from "../shared/addresses/base-path.ts";
import type { Target } from "./cost.ts";
import { Crowd, type CrowdPlan, type Share } from "./crowd.ts";
import { type Delay, startDelayProxy } from "./delay-proxy.ts";
import { type Tally, tallyOf } from "./tally.ts";

export interface GeneratorPlan extends CrowdPlan {
  target: Target;
  delay: Delay | null;
  share: Share;
}

export interface Generator {
  /** Opens this generator's share of `rooms`. */
  growTo(rooms: number): Promise<void>;
  /** Starts a new period for `tally`. */
  restart(): Promise<void>;
  tally(): Promise<Tally>;
  leave(): Promise<void>;
}

/** The time that goodbyes are given to reach the server. */
const GOODBYE_MS = 300;

export async function startGenerator(plan: GeneratorPlan): Promise<Generator & { crowd: Crowd }> {
  const { target, delay } = plan;
  const { hostname, port } = new URL(target.origin);
  const server = { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 80) };
  const proxy = delay && await startDelayProxy(server, delay);
  const way = proxy
    ? { ...target, origin: `http://127.0.0.1:${proxy.port}${basePathOf(target.origin)}` }
    : target;
  const crowd = new Crowd(way, plan, plan.share);
  return {
    crowd,
    growTo: (rooms) => crowd.growTo(rooms),
    restart() {
      crowd.totals.restart();
      crowd.effort.take();
      return Promise.resolve();
    },
    tally: () => Promise.resolve(tallyOf(crowd)),
    async leave() {
      await crowd.leave();
      await sleep(GOODBYE_MS + (delay ? delay.roundTripMs + delay.jitterMs : 0));
      proxy?.close();
    },
  };
}
