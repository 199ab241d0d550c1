import { expect, test } from "vitest";
import { COLOURS } from "../../rules/inspection/blocks.ts";
import { LAPTOP, PHONE, press, useArcade } from "../../../../tests/browser/harness.ts";

const arcade = useArcade();

test.each([["laptop", LAPTOP], ["phone", PHONE]])(
  "on a %s, the inspector scrubs through a play, from above and through its camera",
  async (name, device) => {
    const page = await arcade.open("/games/baseball/plays?play=Sacrifice+Fly", device);
    const picture = () => page.getByRole("img", { name: "The field" }).innerHTML();
    const current = page.locator("li[aria-current=true]");
    expect(await page.getByLabel("Play", { exact: true }).inputValue()).toBe("sacrifice-fly");
    expect(await picture()).not.toContain(COLOURS.busy);

    await page.getByLabel("Tick").fill("150");
    const above = await picture();
    for (const kind of ["idle", "busy", "runner"]) expect(above).toContain(COLOURS[kind]);
    await page.screenshot({ path: `dist/screenshots/baseball/inspector-${name}.png` });
    await press(page, "Play's camera");
    expect(await picture()).not.toBe(above);

    await page.getByLabel("Play", { exact: true }).selectOption("ground-out-short");
    await press(page, "Run");
    await current.getByText('report "Ground out to the shortstop"').waitFor();
    expect(page.url()).toContain("?play=ground-out-short&seed=1");
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
  },
);
