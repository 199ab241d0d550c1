import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { ROOT, runCli, startServerProcess } from "../../support/server-process.ts";
import { newSecret, scratchDirectory } from "../store/harness.ts";

function expectRefusal({ status, stderr }, message) {
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
}

test("a running server's backup brings its players up on another", async () => {
  const source = await startServerProcess();
  onTestFinished(source.stop);
  const secret = newSecret();
  await callApi({ origin: source.url, secret }, "PUT", "me/name", { name: "Ann" });

  const shelf = scratchDirectory();
  const file = join(shelf, "backup.db");
  const onSource = (...words) => runCli(words, { DATA_DIR: source.dataDir });
  writeFileSync(file, "precious");
  expectRefusal(onSource("backup", file), /exists.*--force/);
  expectRefusal(onSource("backup", join(file, "inside")), /backup failed/);
  expect(readFileSync(file, "utf8")).toBe("precious");
  expect(onSource("backup", file, "--force")).toMatchObject({ status: 0, stderr: "" });
  expectRefusal(onSource("restore", file), /Stop it/);

  const settings = { DATA_DIR: scratchDirectory() };
  expect(runCli(["restore", file], settings).stdout).toMatch(/^Restored/);
  expect(readdirSync(shelf)).toEqual(["backup.db"]);
  const target = await startServerProcess(settings);
  onTestFinished(target.stop);
  expect(await callApi({ origin: target.url, secret }, "GET", "me")).toMatchObject({ name: "Ann" });
});

test("a backup to a folder goes inside it, and a folder is not restored", () => {
  const settings = { DATA_DIR: scratchDirectory() };
  const shelf = scratchDirectory();
  runCli(["restore", join(ROOT, "tests/fixtures/store-4.db")], settings);
  for (const folder of [shelf, join(shelf, "new/")]) {
    expect(runCli(["backup", folder], settings).status).toBe(0);
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^fieldhouse-[\d-]+\.db$/)]);
  }
  expectRefusal(runCli(["restore", shelf], settings), /is a folder/);
});
