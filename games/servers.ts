/** The built-in games' server parts, by id. */

import type { ServerGame } from "fieldhouse/server";
import { server as baseball } from "./baseball/server/server.ts";

export const SERVER_PARTS: Readonly<Record<string, ServerGame>> = { baseball };
