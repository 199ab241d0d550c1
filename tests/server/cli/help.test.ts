import { expect, test } from "vitest";
import { runCli } from "../../support/server-process.ts";

test("every command's help has an example of that command", () => {
  const listed = runCli(["--help"]).stdout.split("Commands:")[1].match(/(?<=^ {2})[a-z]+/gm);
  const commands = [...listed.filter((name) => name !== "help"), "replay verify"];
  expect(commands).toContain("serve");
  for (const command of commands) {
    const { stdout } = runCli([...command.split(" "), "--help"]);
    expect(stdout).toMatch(new RegExp(`Examples?:\\n.*fieldhouse ${command}`));
  }
});
