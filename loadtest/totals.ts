import type { Room } from "@colyseus/sdk";

/** What a load test's clients have done since the measuring began. */
export class Totals {
  inputs = 0;
  bytes = 0;
  /** Ticks on which a seat was asked for input, and those of them on which play was running. */
  seatTicks = 0;
  runningSeatTicks = 0;
  /** How late each checked state arrived, in ms, as far as a client can tell. */
  lateMs: number[] = [];
  checkedStates = 0;
  /** By message. Errors are counted from the first join, so `restart` keeps them. */
  readonly errors = new Map<string, number>();
  #sinceMs = performance.now();

  noteError(message: string): void {
    this.errors.set(message, (this.errors.get(message) ?? 0) + 1);
  }

  restart(): void {
    this.inputs =
      this.bytes =
      this.seatTicks =
      this.runningSeatTicks =
      this.checkedStates =
        0;
    this.lateMs = [];
    this.#sinceMs = performance.now();
  }

  rates(
    players: number,
    clients = players,
  ): { inputsPerClientSecond: number; downBytesPerClientSecond: number } {
    const seconds = (performance.now() - this.#sinceMs) / 1000;
    return {
      inputsPerClientSecond: this.inputs / Math.max(players, 1) / seconds,
      downBytesPerClientSecond: this.bytes / Math.max(clients, 1) / seconds,
    };
  }
}

/** Counts each message with its WebSocket header, which is 2 bytes, or 4 past 125. */
export function countBytes(room: Room, totals: Totals): void {
  const { ws } = room.connection.transport as unknown as { ws: WebSocket };
  ws.addEventListener("message", ({ data: { byteLength } }: MessageEvent<ArrayBuffer>) => {
    totals.bytes += byteLength + (byteLength > 125 ? 4 : 2);
  });
}
