/** A load test's findings in words, for the terminal and the page alike. */

import { type Spread, spreadOf } from "../histogram.ts";
import type { Measurement } from "../measurement.ts";
import type { Capacity, LoadPlan, LoadReport } from "../run.ts";
import { errorCount } from "../tally.ts";
import type { Verdict } from "../thresholds.ts";
import type { StateChecks } from "../totals.ts";
import type { Progress } from "../trial.ts";

export const NEEDS_TOKEN = "set ADMIN_TOKEN to see it";
export const NOBODY_HEARS = "no other device was sent a press";
const NOTHING_CHECKED = "none, so this run does not show that clients and the server agree";
const SPREAD_THE_LOAD = "Add --processes, or run the test from another machine with --url.";

/** To a tenth while that matters. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 });
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

function spread({ p50, p99 }: Spread): string {
  return `${figure(p50)} ms (median), ${figure(p99)} ms (99th percentile)`;
}

export function headline({ capacity, rooms, clients }: LoadReport): string {
  if (!capacity) return `${counted(rooms, "room")}, ${counted(clients, "client")}`;
  if (capacity.rooms === 0) {
    return `Not even ${counted(rooms, "room")} could be shown to run on time`;
  }
  const atLeast = capacity.limit === "server" ? "" : "at least ";
  return `The server holds ${atLeast}${counted(rooms, "room")}`;
}

function whyItStopped({ limit, lateMs, refusal }: Capacity, last: Measurement): string {
  const at = `At ${counted(last.rooms, "room")}`;
  switch (limit) {
    case "server":
      return `${at}, the 99th percentile tick was ${
        figure(last.tickLateMs.p99)
      } ms late, and the limit is ${figure(lateMs)} ms.`;
    case "generator":
      return `${at}, the generator was the bottleneck, so the server may hold more. ${SPREAD_THE_LOAD}`;
    case "refused":
      return `${at}, no more could be opened. ${refusal ?? "The errors say why."}`;
    case "ceiling":
      return "Ticks were still on time at the most rooms that --rooms allows.";
  }
}

/** What a reader must know before trusting the figures; null if there is nothing. */
export function caveat({ capacity, steps, generator }: LoadReport): string | null {
  if (capacity) return whyItStopped(capacity, steps.at(-1)!);
  if (!generator.isBottleneck) return null;
  return `The generator was the bottleneck, so the load was lighter than asked. ${SPREAD_THE_LOAD}`;
}

function statesChecked({ matched, corrected, secret, mismatched }: StateChecks): string {
  if (matched + corrected + mismatched === 0) return NOTHING_CHECKED;
  return [
    `${figure(matched)} matched`,
    `${figure(corrected)} more after late input`,
    `${figure(secret)} used a secret`,
    `${figure(mismatched)} differed`,
  ].join(", ");
}

export function findings(report: LoadReport): [name: string, value: string][] {
  const { server, generator, inputDelayMs, stateChecks, turnover } = report;
  const cpu = server &&
    `${percent(server.coresUsed)} of a core, ${
      figure(server.cpuMicrosPerRoomSecond)
    } µs per room-second`;
  return [
    [server ? "ticks late by" : "ticks late by about", spread(report.tickLateMs)],
    ["input delay", inputDelayMs ? spread(inputDelayMs) : NOBODY_HEARS],
    ["inputs from each player", `${figure(report.inputsPerClientSecond)} a second`],
    ["received by each client", `${figure(report.downBytesPerClientSecond)} B/s`],
    ["server CPU", cpu ?? NEEDS_TOKEN],
    ["server memory", server ? `${figure(server.rssMegabytes)} MB` : NEEDS_TOKEN],
    [
      "generator CPU",
      `${percent(generator.coresUsed)} of a core, in ${
        counted(generator.processes, "process", "processes")
      }`,
    ],
    ["states checked", statesChecked(stateChecks)],
    [
      "comings and goings",
      [
        counted(turnover.reconnections, "reconnection"),
        `${counted(turnover.roomsReplaced, "room")} replaced`,
        `${counted(turnover.matchesFinished, "match", "matches")} finished`,
      ].join(", "),
    ],
    ["errors", figure(report.errors)],
    ...Object.entries(report.errorMessages)
      .map(([message, count]): [string, string] => [`  ${counted(count, "time")}`, message]),
  ];
}

/** What was asked for. */
export function conditions(plan: LoadPlan): [name: string, value: string][] {
  const { target, games, bots, phones, spectators, delay, churn } = plan;
  const people = bots ? `one person against ${bots} bots` : "a person in every seat";
  return [
    ["server", target?.origin ?? "started by the test, on the generator's machine"],
    ["games", games.map(({ card }) => card.title).join(", ")],
    ["each room", `${people}${phones ? ", by phone" : ""}; ${counted(spectators, "spectator")}`],
    [
      "added round trip",
      delay ? `${delay.roundTripMs} ms, ± ${delay.jitterMs} ms each way` : "none",
    ],
    [
      "on average",
      churn
        ? `a room lasts ${churn.roomSeconds} s, and has a drop every ${churn.dropSeconds} s`
        : "nobody leaves or reconnects",
    ],
    ["measured for", `${plan.seconds} s`],
  ];
}

export function describeVerdict({ name, unit, bound, limit, value }: Verdict): string {
  const amount = (count: number) => `${figure(count)}${unit.replace(/^\w/, " $&")}`;
  const found = value === null ? "not measured" : amount(value);
  return `${name}: ${found}; must be ${bound} ${amount(limit)}`;
}

/** The columns of a table with a row for each load. Times are 99th percentiles. */
export const STEP_COLUMNS: [heading: string, cell: (step: Measurement) => string | null][] = [
  ["rooms", (step) => figure(step.rooms)],
  ["clients", (step) => figure(step.clients)],
  ["ticks late", (step) => `${figure(step.tickLateMs.p99)} ms`],
  ["input delay", ({ inputDelayMs }) => inputDelayMs && `${figure(inputDelayMs.p99)} ms`],
  ["server CPU", ({ server }) => server && percent(server.coresUsed)],
  [" memory", ({ server }) => server && `${figure(server.rssMegabytes)} MB`],
  ["to a client", (step) => `${figure(step.downBytesPerClientSecond)} B/s`],
  ["generator", (step) => percent(step.generator.coresUsed)],
];

/** Short enough to follow a progress bar on one line. */
export function describeProgress({ doing, tally }: Progress): string {
  const errors = errorCount(tally);
  const delay = doing === "measuring" && spreadOf(tally.inputDelays);
  return [
    doing === "joining" ? "rooms open" : `s ${doing} ${counted(tally.counts.rooms, "room")}`,
    delay && `input ${Math.round(delay.p99)} ms`,
    errors > 0 && counted(errors, "error"),
  ].filter(Boolean).join(", ");
}
