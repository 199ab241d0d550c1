/** What `/metrics` publishes: this process's own figures. `docs/monitoring.md` lists them. */

import type { Server } from "node:net";
import process from "node:process";
import { Counter, Gauge, Registry } from "prom-client";
import { cpuMicros } from "../base/metrics/figures.ts";
import type { Scheduler } from "../room/scheduler.ts";
import { connectedDevices } from "../colyseus/room-server.ts";
import type { Store } from "../records/store.ts";
import { COUNTERS, TICK_LATENESS } from "../base/metrics/counters.ts";
import { watchTraffic } from "../base/metrics/traffic.ts";

export interface Measured {
  store: Store;
  scheduler: Scheduler;
  listener: Server;
}

export function createRegistry({ store, scheduler, listener }: Measured): Registry {
  const registry = new Registry();
  const traffic = watchTraffic(listener);

  /** Prometheus's convention tells the kind by the name: a running total ends in `_total`. */
  function publish(name: string, help: string, read: () => number): void {
    const Kind = name.endsWith("_total") ? Counter : Gauge;
    registry.registerMetric(
      new Kind({
        name,
        help,
        registers: [],
        collect(this: Counter | Gauge) {
          this.reset();
          this.inc(read());
        },
      }),
    );
  }

  const figures: Record<string, [help: string, read: () => number]> = {
    rooms: ["Open rooms.", () => scheduler.size],
    players: ["Connected devices, in rooms and in queues.", connectedDevices],
    inputs_total: ["Input samples taken.", () => COUNTERS.inputs],
    late_inputs_total: ["Samples that came after their tick.", () => COUNTERS.lateInputs],
    received_bytes_total: ["Bytes in, by HTTP and sockets.", () => traffic("bytesRead")],
    sent_bytes_total: ["Bytes out, by HTTP and sockets.", () => traffic("bytesWritten")],
    store_up: ["1 while the store takes writes.", () => Number(store.health().up)],
    store_queued_writes: ["Writes that wait for the store.", () => store.health().queuedWrites],
    store_dropped_writes_total: ["Writes that were lost.", () => store.health().droppedWrites],
    disk_nearly_full: ["1 while DATA_DIR is short of room.", () => +store.health().diskNearlyFull],
  };
  for (const [name, figure] of Object.entries(figures)) publish(`fieldhouse_${name}`, ...figure);
  publish("process_cpu_seconds_total", "User and system time.", () => cpuMicros() / 1e6);
  publish("process_resident_memory_bytes", "Memory in use.", () => process.memoryUsage().rss);
  registry.registerMetric(TICK_LATENESS);
  return registry;
}
