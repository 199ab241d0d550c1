import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Device } from "./device.ts";

const root = join(import.meta.dirname, "../../..");
const example = /```ts\r?\n(.*?)\r?\n```/s.exec(readFileSync(`${root}/docs/scenes.md`, "utf8"))[1];

test("the manual's scene is under 30 lines", () => {
  expect(example.split("\n").length).toBeLessThan(30);
});

test("the manual's scene runs as it is printed", async () => {
  const folder = mkdtempSync(join(tmpdir(), "fieldhouse-scene-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "snacks.ts");
  writeFileSync(file, example.replaceAll('from "./', 'from "/server/scenes/'));
  const { offerSnacks } = await import(file);

  const [device, orders] = [new Device(), []];
  offerSnacks(device.host, (snack) => orders.push(snack));
  device.press("Flapjack");
  device.press("Flapjack");
  expect(orders).toEqual(["Flapjack"]);
  expect(device.messages.slice(1).flatMap(({ changes }) => changes)).toEqual([
    { element: "title", set: { text: "Flapjack coming up!" } },
    { element: "snacks", index: 1, set: { enabled: false } },
  ]);

  device.press("Done");
  expect(device.scene).toBeNull();
});
