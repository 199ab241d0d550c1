import process from "node:process";

const WIDTH = 30;

/** Draws a bar on a terminal's standard error, and wipes it once `done` reaches `total`. */
export function showProgress(done: number, total: number, label: string): void {
  if (!process.stderr.isTTY) return;
  const bar = "█".repeat(Math.round(WIDTH * Math.min(done / total, 1))).padEnd(WIDTH, "░");
  process.stderr.write(done < total ? `\r\x1b[K${bar} ${done}/${total} ${label}` : "\r\x1b[K");
}
