/** The report as one HTML file, which loads nothing and runs no script. */

import escapeHtml from "escape-html";
import type { Spread } from "../histogram.ts";
import type { Measurement } from "../measurement.ts";
import type { LoadPlan, LoadReport } from "../run.ts";
import type { Verdict } from "../thresholds.ts";
import { type Chart, drawChart, type Line } from "./chart.ts";
import { STYLE } from "./style.ts";
import * as words from "./words.ts";

/** Each chart, with what to say in its place if it has no figures. */
function chartsOf({ steps, capacity, server }: LoadReport): (Chart & { missing?: string })[] {
  const line = (name: string, read: (step: Measurement) => number | null | undefined): Line => (
    { name, values: steps.map((step) => read(step) ?? undefined) }
  );
  const spreadLines = (read: (step: Measurement) => Spread | null) => [
    line("99th percentile", (step) => read(step)?.p99),
    line("median", (step) => read(step)?.p50),
  ];
  return [{
    title: server ? "Tick lateness" : "Tick lateness, estimated",
    unit: "ms",
    lines: spreadLines((step) => step.tickLateMs),
    limit: capacity?.lateMs,
  }, {
    title: "Input delay",
    unit: "ms",
    lines: spreadLines((step) => step.inputDelayMs),
    missing: words.NOBODY_HEARS,
  }, {
    title: "CPU",
    unit: "% of a core",
    lines: [
      line("server", ({ server }) => server && 100 * server.coresUsed),
      line("generator", ({ generator }) => 100 * generator.coresUsed),
    ],
  }, {
    title: "Memory",
    unit: "MB",
    lines: [line("server, resident", ({ server }) => server?.rssMegabytes)],
    missing: words.NEEDS_TOKEN,
  }, {
    title: "Traffic",
    unit: "kB/s",
    lines: [line("to all clients", (step) => step.downBytesPerClientSecond * step.clients / 1000)],
  }];
}

function chartCards(report: LoadReport): string[] {
  const rooms = report.steps.map((step) => step.rooms);
  return chartsOf(report).map((chart) => {
    const legend = chart.lines.flatMap(({ name, values }, index) =>
      values.some((value) => value !== undefined) ? `<li class="line-${index}">${name}</li>` : []
    );
    const body = legend.length === 0
      ? `<p class="muted">Not measured: ${chart.missing}.</p>`
      : `<ul class="legend">${legend.join("")}</ul>` +
        drawChart(chart, rooms, report.capacity?.rooms ?? Infinity);
    return `<section><h2>${chart.title} <small>${chart.unit}</small></h2>${body}</section>`;
  });
}

function verdictCard(verdicts: Verdict[]): string {
  const items = verdicts.map((verdict) =>
    `<li class="${verdict.passed ? "passed" : "failed"}">${words.describeVerdict(verdict)}</li>`
  );
  const outcome = verdicts.every(({ passed }) => passed) ? "passed" : "failed";
  return `<section><h2>Thresholds <small>${outcome}</small></h2><ul>${
    items.join("")
  }</ul></section>`;
}

function listCard(title: string, rows: [string, string][]): string {
  const items = rows.map(([name, value]) =>
    `<dt>${escapeHtml(name)}</dt><dd>${escapeHtml(value)}</dd>`
  );
  return `<section><h2>${title}</h2><dl>${items.join("")}</dl></section>`;
}

function stepsCard({ steps, capacity }: LoadReport): string {
  const held = capacity?.rooms ?? Infinity;
  const rows = steps.map((step) => {
    const kind = step.rooms === held ? "held" : step.rooms > held ? "over" : "";
    const cells = words.STEP_COLUMNS.map(([, cell]) => `<td>${cell(step) ?? "–"}</td>`);
    return `<tr class="${kind}">${cells.join("")}</tr>`;
  });
  const headings = words.STEP_COLUMNS.map(([heading]) => `<th scope="col">${heading}</th>`);
  return `<section><h2>Every load <small>times are 99th percentiles</small></h2>
<div class="scrolls" tabindex="0"><table><tr>${headings.join("")}</tr>${rows.join("")}</table></div>
</section>`;
}

export function reportPage(
  plan: LoadPlan,
  report: LoadReport,
  verdicts: Verdict[],
  endedAt: Date,
): string {
  const headline = words.headline(report);
  const when = endedAt.toISOString().slice(0, 16).replace("T", " ");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${headline} · Fieldhouse load test</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<p class="muted"><b>Fieldhouse</b> load test · ${when} UTC</p>
<h1>${headline}</h1>
<p>${escapeHtml(words.caveat(report) ?? "")}</p>
</header>
<main>
<div class="cards">${chartCards(report).join("\n")}${verdictCard(verdicts)}</div>
<div class="cards">
${listCard(`At ${words.counted(report.rooms, "room")}`, words.findings(report))}
${listCard("The test", words.conditions(plan))}
</div>
${stepsCard(report)}
</main>
<footer class="muted">
<p>A tick is late by the time from when it was due until its last room had been stepped.</p>
<p>Input delay runs from a player's press, through the server, to another device in the room.</p>
</footer>
</body>
</html>
`;
}
