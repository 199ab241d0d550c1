/** A made-up game whose server part has one of everything. */

import { Refusal } from "../../../server/base/refusal.ts";
import process from "node:process";

const double = (number) => 2n * BigInt(number);
const unlisted = () => 0;

export const SUMS = {
  game: { card: { id: "sums" } },
  server: {
    jobs: { double, die: () => process.exit(1) },
    routes: {
      "PUT /notes/:key": ({ documents }, { params, body }) => documents.save(params.key, body),
      "GET /notes": async ({ documents }) => (await documents.all()).map(({ key }) => key),
      "GET /double": async ({ runJob }, { query }) => String(await runJob(double, query.of)),
      "GET /unlisted": ({ runJob }) => runJob(unlisted, null).catch(({ message }) => message),
      "GET /refused": () => Promise.reject(new Refusal(409, "Not today.", "closed")),
    },
  },
};
