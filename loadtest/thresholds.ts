/** Holds a report against the limits that decide the exit code. */

import type { LoadReport } from "./run.ts";

export interface Thresholds {
  maxErrors: number;
  minRooms?: number;
  maxLate?: number;
  maxInputDelay?: number;
  maxCpu?: number;
  maxMemory?: number;
  maxTraffic?: number;
}

export interface Verdict {
  name: string;
  unit: string;
  bound: "at most" | "at least";
  limit: number;
  /** Null if it could not be measured, which fails. */
  value: number | null;
  passed: boolean;
}

type Measure = [name: string, unit: string, read: (report: LoadReport) => number | undefined];

const MEASURES: Record<keyof Thresholds, Measure> = {
  maxErrors: ["errors", "", (report) => report.errors],
  minRooms: ["rooms held", "", (report) => report.capacity?.rooms ?? report.rooms],
  maxLate: ["tick lateness", "ms", (report) => report.tickLateMs.p99],
  maxInputDelay: ["input delay", "ms", (report) => report.inputDelayMs?.p99],
  maxCpu: ["server CPU", "%", ({ server }) => server ? 100 * server.coresUsed : undefined],
  maxMemory: ["server memory", "MB", ({ server }) => server?.rssMegabytes],
  maxTraffic: ["received by each client", "B/s", (report) => report.downBytesPerClientSecond],
};

/** One verdict for each threshold that is set. */
export function judge(report: LoadReport, thresholds: Thresholds): Verdict[] {
  return Object.entries(MEASURES).flatMap(([key, [name, unit, read]]) => {
    const limit = thresholds[key as keyof Thresholds];
    if (limit === undefined) return [];
    const value = read(report) ?? null;
    const bound = key === "minRooms" ? "at least" : "at most";
    const passed = value !== null && (bound === "at least" ? value >= limit : value <= limit);
    return { name, unit, bound, limit, value, passed };
  });
}
