import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../../../client/net/api.ts";
import { startServerProcess } from "../../../support/server-process.ts";
import { stranger } from "../../../support/visitors.ts";

test("a server holds names to its operator's words, however they are typed", async () => {
  const server = await startServerProcess({
    BLOCKED_WORDS: " Noob ,, дурак\r\nsour grapes,",
    ALLOWED_WORDS: "semen",
  });
  onTestFinished(server.stop);
  const caller = stranger(server.url);
  const rename = (name) => callApi(caller, "PUT", "me/name", { name });
  for (const name of ["n00b", "Иван Дурак", "Sour Grapes"]) {
    await expect(rename(name)).rejects.toThrow(/offend/);
  }
  await rename("Semen Ivanov");
  expect(JSON.stringify(await callApi(caller, "GET", "me"))).toContain("Semen Ivanov");
});
