/** The entry of the thread that runs games' jobs. */

import { serveJobs } from "../games/jobs.ts";
import { loadCatalogue } from "./games.ts";

serveJobs(loadCatalogue());
