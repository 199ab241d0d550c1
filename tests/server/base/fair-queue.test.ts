import { expect, test } from "vitest";
import { FairQueue } from "../../../server/base/fair-queue.ts";

test("addresses take turns, and work that fails holds up nobody", async () => {
  const queue = new FairQueue();
  const done = [];
  const work = ["a1", "a2", "a3", "b1", "b2", "c1"].map((name) =>
    queue.run(name[0], () => {
      done.push(name);
      if (name === "b1") throw new Error("It failed.");
      return Promise.resolve(name);
    })
  );
  expect([queue.length, queue.lengthFor("a")]).toEqual([6, 3]);
  const answers = await Promise.allSettled(work);
  expect(done).toEqual(["a1", "b1", "c1", "a2", "b2", "a3"]);
  expect(answers.map(({ value }) => value)).toEqual(["a1", "a2", "a3", undefined, "b2", "c1"]);
  expect(await queue.run("a", () => Promise.resolve("later"))).toBe("later");
});
