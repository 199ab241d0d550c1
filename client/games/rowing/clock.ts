/** A time as minutes and seconds, such as 1:07.25, cut short as a stopwatch does. */
export function clock(ms: number, decimals: 1 | 2): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  const fraction = String(Math.floor(ms) % 1000).padStart(3, "0").slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}.${fraction}`;
}
