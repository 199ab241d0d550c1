/** A server as it is, except that it collects its garbage before it says how much memory it has. */

import process from "node:process";

declare function gc(): void;

const { memoryUsage } = process;
process.memoryUsage = Object.assign(() => {
  gc();
  return memoryUsage();
}, memoryUsage);

await import(/* @vite-ignore */ new URL(process.env.COLLECTING_ENTRY!, import.meta.url).href);
