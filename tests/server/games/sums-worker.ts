import { catalogueOf } from "../../../server/games/catalogue.ts";
import { serveJobs } from "../../../server/games/jobs.ts";
import { SUMS } from "./sums.ts";

serveJobs(Promise.resolve(catalogueOf([SUMS])));
