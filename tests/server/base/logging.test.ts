import { expect, test } from "vitest";
import { withoutSecrets } from "../../../server/base/logging.ts";

test("a line that quotes a secret loses it, and stays JSON", () => {
  const token = 'a "quoted" token';
  const message = `postgres://app:p@ss@db/x redis://:hunter2@cache ${"ab".repeat(32)} ${token}`;
  expect(JSON.parse(withoutSecrets(JSON.stringify({ message }), token))).toEqual({
    message: "postgres://app:[hidden]@db/x redis://:[hidden]@cache [hidden] [hidden]",
  });
});
