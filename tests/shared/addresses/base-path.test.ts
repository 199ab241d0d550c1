import { expect, test } from "vitest";
import { readSettings } from "../../../server/base/settings.ts";
import { withoutBasePath } from "../../../shared/addresses/base-path.ts";

test.each([
  ["/play", "/"],
  ["/play?as=player", "/?as=player"],
  ["/play/play/rowing", "/play/rowing"],
  ["/player/a", "/player/a"],
  ["/healthz", "/healthz"],
])("under /play, %s is %s", (address, within) => {
  expect(withoutBasePath(address, "/play")).toBe(within);
});

test("PUBLIC_URL keeps its path, without a last slash, unless that would need escaping", () => {
  const read = (PUBLIC_URL) => readSettings({ PUBLIC_URL }).publicUrl;
  expect(read("https://Example.com/")).toBe("https://example.com");
  expect(read(" https://example.com/club/arcade/?a#b")).toBe("https://example.com/club/arcade");
  expect(() => read("https://example.com/a;b")).toThrow(/^PUBLIC_URL must be an address whose/);
});
