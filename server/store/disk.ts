import { statfs } from "node:fs/promises";
import { getLogger } from "@logtape/logtape";

const log = getLogger(["fieldhouse", "store"]);

const MEGABYTE = 1024 * 1024;
const NEARLY_FULL_BYTES = 256 * MEGABYTE;

/** Follows the free space under the embedded database, and warns as it runs out. */
export class DiskGauge {
  /** Null until it has been measured. */
  freeBytes: number | null = null;

  constructor(private readonly directory: string) {}

  get nearlyFull(): boolean {
    return this.freeBytes !== null && this.freeBytes < NEARLY_FULL_BYTES;
  }

  async measure(): Promise<void> {
    const wasNearlyFull = this.nearlyFull;
    // A directory that cannot be measured cannot be written either, and the writes report that.
    const disk = await statfs(this.directory).catch(() => null);
    if (!disk) return;
    this.freeBytes = disk.bavail * disk.bsize;
    if (this.nearlyFull === wasNearlyFull) return;
    if (wasNearlyFull) return log.info("The disk has room again.");
    log.warn(
      "The disk is nearly full: {megabytes} MB left in {directory}. Practice goes unrecorded.",
      { megabytes: Math.floor(this.freeBytes / MEGABYTE), directory: this.directory },
    );
  }
}
