/** Ends a serving process, whenever it is asked to, with an exit code that tells if all was saved. */

import { getLogger } from "@logtape/logtape";
import process from "node:process";

const log = getLogger(["fieldhouse", "processes"]);

/** A socket that never finishes closing must not keep the process for ever. */
const STOP_TIMEOUT_MS = 9000;

export class Shutdown {
  #parts: (() => Promise<unknown>)[] = [];
  #begun = false;

  get begun(): boolean {
    return this.#begun;
  }

  /** `stop` rejects if something was lost. The other parts are still waited for. */
  include(stop: () => Promise<unknown>): void {
    this.#parts.push(stop);
  }

  /** Ctrl-C reaches the launcher too, which passes it on, so it often comes twice. */
  async begin(exitCode = 0): Promise<void> {
    if (this.#begun) return;
    this.#begun = true;
    setTimeout(() => {
      log.error("Not everything stopped within {seconds} s.", { seconds: STOP_TIMEOUT_MS / 1000 });
      process.exit(1);
    }, STOP_TIMEOUT_MS);
    await Promise.all(this.#parts.map((stop) =>
      stop().catch(({ message }: Error) => {
        log.error("{message}", { message });
        exitCode = 1;
      })
    ));
    process.exit(exitCode);
  }
}
