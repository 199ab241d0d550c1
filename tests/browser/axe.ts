import axe from "axe-core";

/** What axe finds serious or critical on a page as it is now, one line for each element. */
export async function seriousFaults(page) {
  if (!await page.evaluate("'axe' in globalThis")) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Whatever is fading in has less contrast than it will have.
    const ending = document.getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < 1000);
    await Promise.allSettled(ending.map(({ finished }) => finished));
    const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
    return violations.filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`)
      );
  });
}
