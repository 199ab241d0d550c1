import type { DownMessage } from "../../shared/protocol/messages.ts";

/** The way to one connected device. */
export interface Link {
  send(...message: DownMessage): void;
  close(): void;
}
