import { expect, test } from "vitest";
import { LAPTOP, phase, playBegins, press, useArcade } from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();

/** These pages are meant to have errors, which would otherwise fail the test. */
const allowErrors = (page) => page.removeAllListeners("pageerror");

const fault = (page) => page.getByRole("alert").filter({ hasText: "Something went wrong" });

test("a lost WebGL context pauses the match and says why, until a new one can be had", async () => {
  const page = await arcade.open("/play/air-hockey", LAPTOP, drawSlowly);
  await playBegins(page);
  await page.evaluate(() => {
    const context = document.querySelector(".playfield canvas").getContext("webgl2");
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = () => void (globalThis.wasRefused = true);
    globalThis.mendGraphics = () => HTMLCanvasElement.prototype.getContext = getContext;
    context.getExtension("WEBGL_lose_context").loseContext();
  });
  const notice = page.getByRole("alert").filter({ hasText: "The picture was lost" });
  await notice.waitFor();
  await phase(page, "paused");
  await page.waitForFunction(() => globalThis.wasRefused);
  await notice.getByRole("button", { name: "Reload" }).click({ trial: true });

  await page.evaluate(() => void mendGraphics());
  await playBegins(page);
  expect(await notice.count()).toBe(0);
  const lost = await page.locator(".playfield canvas").evaluateAll((all) =>
    all.map((canvas) => canvas.getContext("webgl2").isContextLost())
  );
  expect(lost).toEqual([false]);
});

test("an uncaught error or rejection is told once, as text, and an extension's is not", async () => {
  const page = await arcade.open("/", LAPTOP, allowErrors);
  await page.waitForSelector(".site");
  const raise = (message, filename = "") =>
    page.evaluate(([message, filename]) => {
      dispatchEvent(new ErrorEvent("error", { error: new Error(message), filename }));
    }, [message, filename]);

  await raise("Not ours", "chrome-extension://abc/content.js");
  await raise("<b>First</b>");
  expect(await fault(page).innerText()).toContain("<b>First</b>");
  await press(page, "Carry on");
  await raise("<b>First</b>");
  expect(await fault(page).count()).toBe(0);

  await page.evaluate(() => void Promise.reject(new Error("Second")));
  await Promise.all([page.waitForEvent("load"), press(fault(page), "Reload")]);
  expect(await fault(page).count()).toBe(0);
});

test("a page that cannot be drawn at all has a message and a reload button", async () => {
  const page = await arcade.open("/", LAPTOP, (page) => {
    allowErrors(page);
    return page.addInitScript(() => {
      document.createElementNS = () => {
        throw new Error("No elements today.");
      };
    });
  });
  await fault(page).waitFor();
  expect(await page.getByRole("button").allInnerTexts()).toEqual(["Reload"]);
});
