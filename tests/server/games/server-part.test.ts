import { expect, test } from "vitest";
import { LIMITS } from "../../../server/base/limits.ts";
import { catalogueOf } from "../../../server/games/catalogue.ts";
import { JobThread } from "../../../server/games/jobs.ts";
import { openServerPart } from "../../support/server-part.ts";
import { SUMS } from "./sums.ts";

const open = () => openServerPart("sums", catalogueOf([SUMS]));
const thread = () => new JobThread(new URL("sums-worker.ts", import.meta.url));
const double = (input) => ({ game: "sums", name: "double", input });

test("a game reaches only its own documents of the player who calls", async () => {
  const { store, newPlayer } = await open();
  const [ann, bo] = [await newPlayer(), await newPlayer()];
  await store.attempt("saveDocument", { playerId: ann.id, game: "other", key: "theirs", value: 1 });
  expect(await ann.call("PUT notes/mine", { game: "other", playerId: bo.id })).toBe("saved");
  expect([await ann.call("GET notes"), await bo.call("GET notes")]).toEqual([["mine"], []]);
  expect(await ann.player.documents.get("theirs")).toBeNull();
});

test("a route needs a player, and its refusals and an outage are explained", async () => {
  const { origin, store, newPlayer } = await open();
  const { call } = await newPlayer();
  expect((await fetch(`${origin}/api/games/sums/notes`)).status).toBe(401);
  await expect(call("GET refused")).rejects.toMatchObject({ status: 409, message: "Not today." });
  await store.close();
  await expect(call("GET notes")).rejects.toMatchObject({ status: 503, reason: "store-down" });
});

test("a route runs its game's jobs, and is told of one that is not listed", async () => {
  const { call } = await (await open()).newPlayer();
  expect(await call("GET double?of=21")).toBe("42");
  expect(await call("GET unlisted")).toBe('The server part of sums must list unlisted in "jobs".');
});

test("the jobs' thread turns away a crowd, and outlives a job that fails", async () => {
  const jobs = thread();
  const inputs = ["no number", ...Array(LIMITS.jobsPerAddress).fill(4)];
  const answers = await Promise.allSettled(inputs.map((input) => jobs.run(double(input), "a")));
  expect(answers[0].reason.message).toMatch(/job failed: SyntaxError/);
  expect(answers[1].value).toBe(8n);
  expect(answers.at(-1).reason.status).toBe(503);
});

test("while many addresses fill the jobs' thread, one with nothing waiting still gets its turn", async () => {
  const jobs = thread();
  const crowd = Array.from({ length: LIMITS.jobs }, (_, n) => jobs.run(double(1), `${n % 10}`));
  const [again, newcomer] = [jobs.run(double(2), "0"), jobs.run(double(3), "new")];
  await expect(again).rejects.toMatchObject({ status: 503 });
  expect(await Promise.race([newcomer, crowd[20]])).toBe(6n);
  await Promise.all(crowd);
});

test("a job that ends its thread fails, and the next job gets another", async () => {
  const jobs = thread();
  await expect(jobs.run({ game: "sums", name: "die" })).rejects.toThrow(/job failed/);
  expect(await jobs.run(double(1))).toBe(2n);
});
