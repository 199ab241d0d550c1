/** A generator in a process of its own. Calls and answers are lines of JSON on its input and output. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Generator, GeneratorPlan } from "./generator.ts";

/** The first line. The rest are calls. */
export type SentPlan = Omit<GeneratorPlan, "games"> & { games: string[] };

export interface Call {
  id: number;
  method: Exclude<keyof Generator, "leave">;
  rooms: number;
}

/** It leaves when its input closes, which it does however this process ends. */
export function startGeneratorProcess(plan: GeneratorPlan): Generator {
  const entry = fileURLToPath(new URL("generator-main.js", import.meta.url));
  const child = spawn(process.execPath, ["run", "-A", "--no-config", entry], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  const gone = new Error("A process of the generator has ended.");
  let lastId = 0;

  // Writing to one that has just died is reported by its exit.
  child.stdin.on("error", () => {});
  child.on("exit", () => waiting.forEach(({ reject }) => reject(gone)));
  createInterface(child.stdout).on("line", (line) => {
    const { id, value } = JSON.parse(line);
    waiting.get(id)!.resolve(value as never);
    waiting.delete(id);
  });

  const send = (line: SentPlan | Call) => child.stdin.write(`${JSON.stringify(line)}\n`);
  const call = <T>(method: Call["method"], rooms = 0) =>
    new Promise<T>((resolve, reject) => {
      if (child.exitCode !== null || child.signalCode !== null) return reject(gone);
      waiting.set(++lastId, { resolve, reject });
      send({ id: lastId, method, rooms });
    });

  send({ ...plan, games: plan.games.map(({ card }) => card.id) });
  return {
    growTo: (rooms) => call("growTo", rooms),
    restart: () => call("restart"),
    tally: () => call("tally"),
    async leave() {
      child.stdin.end();
      await exited;
    },
  };
}
