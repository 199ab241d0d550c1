// Runs Fieldhouse with only this game, unless GAMES lists others.

import process from "node:process";

process.env.GAMES ||= ".";
await import("fieldhouse/cli");
