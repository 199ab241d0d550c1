// Reads the routing table, which sends nothing to anyone. The launcher does it for the server,
// which may neither read /proc nor start a program.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const TIMEOUT_MS = 2000;

function outputOf(program, words) {
  const stdio = ["ignore", "pipe", "ignore"];
  return execFileSync(program, words, { encoding: "utf8", timeout: TIMEOUT_MS, stdio });
}

function rowsOf(table) {
  return table.split("\n").map((line) => line.trim().split(/\s+/));
}

/** Columns: interface, destination, gateway, flags, references, use, metric, mask. */
function linuxRoutes() {
  return rowsOf(readFileSync("/proc/net/route", "utf8"))
    .filter((row) => row[1] === "00000000" && row[7] === "00000000")
    .map((row) => ({ way: row[0], metric: Number(row[6]) }));
}

/** Columns: destination, mask, gateway, address, metric. Its words are in the system's language. */
function windowsRoutes() {
  const program = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "route.exe");
  return rowsOf(outputOf(program, ["print", "-4"]))
    .filter((row) => row[0] === "0.0.0.0" && row[1] === "0.0.0.0" && row.length >= 5)
    .map((row) => ({ way: row.at(-2), metric: Number(row.at(-1)) }));
}

/** Columns: destination, gateway, flags, interface. The best is first. */
function macRoutes() {
  return rowsOf(outputOf("/usr/sbin/netstat", ["-rn", "-f", "inet"]))
    .filter((row) => row[0] === "default")
    .map((row, index) => ({ way: row[3], metric: index }));
}

const READERS = { linux: linuxRoutes, win32: windowsRoutes, darwin: macRoutes };

/** The name or the address of the interface that the default route leaves by; "" if unknown. */
export function defaultRoute(platform = process.platform) {
  try {
    const routes = READERS[platform]?.() ?? [];
    return routes.sort((a, b) => a.metric - b.metric)[0]?.way ?? "";
  } catch {
    // The server then goes by which address looks most like a home network's.
    return "";
  }
}
