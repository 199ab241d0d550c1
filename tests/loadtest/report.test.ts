import { expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { mergeTimes, noteTime, spreadOf } from "../../loadtest/histogram.ts";
import { axisMarks } from "../../loadtest/report/chart.ts";
import { reportPage } from "../../loadtest/report/page.ts";
import { caveat, findings, headline } from "../../loadtest/report/words.ts";
import { judge } from "../../loadtest/thresholds.ts";

const PLAN = { target: null, games: GAMES, seconds: 10, spectators: 0, delay: null };

const stepAt = (rooms, changes = {}) => ({
  rooms,
  clients: 2 * rooms,
  inputsPerClientSecond: 4,
  downBytesPerClientSecond: 150,
  tickLateMs: { p50: 1, p99: rooms / 100 },
  inputDelayMs: { p50: 2, p99: 12 },
  runningShare: 0.9,
  server: { coresUsed: 0.5, cpuMicrosPerRoomSecond: 500, rssMegabytes: 300 },
  generator: { processes: 1, coresUsed: 0.4, isBottleneck: false },
  ...changes,
});

const reportOf = (changes = {}, stepChanges = {}) => ({
  ...stepAt(700, stepChanges),
  errors: 0,
  errorMessages: {},
  stateChecks: { matched: 9, corrected: 1, secret: 0, mismatched: 0 },
  turnover: { reconnections: 1, roomsReplaced: 2, matchesFinished: 3 },
  steps: [100, 700, 900].map((rooms) => stepAt(rooms, stepChanges)),
  capacity: { rooms: 700, limit: "server", lateMs: 8, refusal: null },
  ...changes,
});

const pageOf = (report) => reportPage(PLAN, report, judge(report, { maxErrors: 0 }), new Date(0));
const failures = (report, thresholds) =>
  judge(report, thresholds).filter(({ passed }) => !passed).map(({ name }) => name);

test.each([
  ["minRooms", 700, 701],
  ["maxLate", 7, 6.9],
  ["maxInputDelay", 12, 11],
  ["maxCpu", 50, 49],
  ["maxMemory", 300, 299],
  ["maxTraffic", 150, 0],
])("%s passes at %d and fails at %d", (name, passing, failing) => {
  expect(failures(reportOf(), { [name]: passing })).toEqual([]);
  expect(failures(reportOf(), { [name]: failing })).toHaveLength(1);
});

test("an error fails, and so does a threshold on what was not measured", () => {
  const report = reportOf({ errors: 1 }, { inputDelayMs: null });
  expect(failures(report, { maxErrors: 0, maxInputDelay: 99 })).toEqual(["errors", "input delay"]);
});

test("a run that compared no state says so", () => {
  const checked = (changes) => Object.fromEntries(findings(reportOf(changes)))["states checked"];
  expect(checked()).toMatch(/^9 matched/);
  expect(checked({ stateChecks: { matched: 0, corrected: 0, secret: 2, mismatched: 0 } }))
    .toMatch(/^none, so this run does not show/);
});

test("only late ticks make the rooms held the server's most", () => {
  expect(headline(reportOf())).toBe("The server holds 700 rooms");
  const report = reportOf({ capacity: { rooms: 700, limit: "generator", lateMs: 8 } });
  expect(headline(report)).toBe("The server holds at least 700 rooms");
  expect(caveat(report)).toMatch(/^At 900 rooms, the generator was the bottleneck/);
});

test("the page has five charts with a point for each load, and needs no other file", () => {
  const page = pageOf(reportOf());
  expect([...page.matchAll(/aria-label="([^,]+),/g)].map(([, title]) => title))
    .toEqual(["Tick lateness", "Input delay", "CPU", "Memory", "Traffic"]);
  expect(page).toContain("99th percentile: 9 ms at 900 rooms");
  expect(page).toContain("to all clients: 210 kB/s at 700 rooms");
  expect(page).not.toMatch(/<script|<link|src=|href=|url\(|NaN|undefined/);
});

test("the page says why a chart is missing", () => {
  const page = pageOf(reportOf({}, { server: null, inputDelayMs: null }));
  expect(page.match(/<svg/g)).toHaveLength(3);
  expect(page).toContain("Not measured: set ADMIN_TOKEN");
  expect(page).not.toMatch(/NaN|undefined|null/);
});

test("a server's words stay text in the page", () => {
  const text = "<img src=x>";
  const capacity = { rooms: 700, limit: "refused", lateMs: 8, refusal: text };
  const page = pageOf(reportOf({ capacity, errorMessages: { [text]: 1 } }));
  expect(page).not.toContain("<img");
  expect(page.match(/&lt;img src=x&gt;/g)).toHaveLength(2);
});

test("an axis has round marks that reach its largest value", () => {
  expect(axisMarks(1730)).toEqual([0, 500, 1000, 1500, 2000]);
  expect(axisMarks(2, 1)).toEqual([0, 1, 2]);
  expect(axisMarks(0)).toEqual([0, 0.1]);
});

test("times from several processes give the percentiles of them all", () => {
  const [quick, slow] = [[], []];
  for (let i = 0; i < 98; i++) noteTime(quick, 0.9);
  for (const ms of [39.9, 1e9]) noteTime(slow, ms);
  expect(spreadOf(mergeTimes([quick, slow, []]))).toEqual({ p50: 1, p99: 40 });
  expect(spreadOf([])).toBeNull();
});
