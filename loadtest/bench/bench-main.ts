/** `npm run -s bench [-- section…]`: every figure in `docs/performance.md`. */

import { cpus } from "node:os";
import process from "node:process";
import { benchCapacity } from "./capacity.ts";
import { benchCommands } from "./commands.ts";
import { benchCorrections } from "./corrections.ts";
import { benchJoins, benchQueue } from "./crowds.ts";
import { benchHttp } from "./http.ts";
import { benchHeap } from "./heap.ts";
import { benchPages } from "./pages.ts";
import { benchMemory } from "./memory.ts";
import { benchPhones } from "./phones.ts";
import { benchReplays } from "./replays.ts";
import { benchResimulation } from "./resimulation.ts";
import { benchGames, benchRooms, benchScale } from "./rooms.ts";
import { benchScenes } from "./scenes.ts";
import { benchSeason } from "./season.ts";
import { benchSpectators } from "./spectators.ts";
import { benchStore } from "./store.ts";

const SECTIONS: Record<string, () => Promise<object[] | object>> = {
  rooms: benchRooms,
  games: benchGames,
  scale: benchScale,
  capacity: benchCapacity,
  memory: benchMemory,
  corrections: benchCorrections,
  pages: benchPages,
  phones: benchPhones,
  replays: benchReplays,
  season: benchSeason,
  heap: benchHeap,
  resimulation: benchResimulation,
  joins: benchJoins,
  queue: benchQueue,
  spectators: benchSpectators,
  scenes: benchScenes,
  http: benchHttp,
  commands: benchCommands,
  // It fills the database with made-up players, so it never takes the server's own DATABASE_URL.
  store: () => benchStore(process.env.BENCH_DATABASE_URL),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(
    `error: there is no section "${unknown}". They are ${Object.keys(SECTIONS).join(", ")}.`,
  );
  process.exit(1);
}
// Exiting, unlike dying of the signal, also ends the servers under test.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const threeDigits = (_: string, value: unknown) =>
  typeof value === "number" ? Number(value.toPrecision(3)) : value;
console.log(
  `${cpus().length} cores, ${process.arch} ${process.platform}, Deno ${process.versions.deno}`,
);
for (const name of names) {
  console.log(`\n${name}`);
  const figures = JSON.parse(JSON.stringify(await SECTIONS[name](), threeDigits));
  if (Array.isArray(figures)) console.table(figures);
  else console.log(figures);
}
process.exit(0);
