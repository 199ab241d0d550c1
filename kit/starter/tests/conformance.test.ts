/** Determinism, restoring, latency, replays, tuning, bots and seatings: what every game must pass. */

import { conformance } from "fieldhouse/testing";
import { game } from "../rules/game.ts";

conformance(game);
