/** Real double presses, and a search that makes one on every button that it can reach. */

const GAP_MS = 200;

/**
 * A mouse, or with `touch` a finger, for a `hasty` page. Its presses say when they were made, so a
 * slow machine cannot stretch the gap between two, and a test never has to wait one out.
 */
export async function mouseOf(page, { touch = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  let clockMs = 0;

  async function clickAfter(ms, point) {
    clockMs += ms;
    const timestamp = clockMs / 1000;
    if (touch) {
      for (const [type, touchPoints] of [["touchStart", [point]], ["touchEnd", []]]) {
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
      return;
    }
    const press = { ...point, button: "left", clickCount: 1, timestamp };
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devtools.send("Input.dispatchMouseEvent", { type, ...press });
    }
  }

  function click(point) {
    clockMs = Math.max(clockMs, Date.now());
    return clickAfter(1000, point);
  }

  /** `settle` waits for what the first press does, which is when the second is most harmful. */
  async function doubleClick(point, settle) {
    await click(point);
    await settle();
    await clickAfter(GAP_MS, point);
  }

  return { click, doubleClick };
}

export async function centreOf(locator) {
  // A trial scrolls to it, and waits until it can be pressed.
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page: finds its buttons, and counts the clicks that get through to it. */
function installProbe(selector) {
  const nameOf = (button) => {
    const words = button.ariaLabel ?? button.textContent;
    const panel = button.closest("dialog, .tuning");
    return `${panel ? `${panel.ariaLabel} > ` : ""}${words.trim()}`.replace(/\d+/g, "#");
  };
  const buttons = () =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
      .filter((button) => button.checkVisibility());

  globalThis.probe = {
    target: null,
    /** Those since the first on `target`, but for play input. */
    clicks: 0,
    names: () => buttons().map(nameOf),
    /** Where to press the button of that name; null if there is none, or it is covered. */
    aim(name) {
      const button = buttons().find((each) => nameOf(each) === name);
      if (!button) return null;
      for (const animation of document.querySelector("dialog")?.getAnimations() ?? []) {
        animation.finish();
      }
      button.scrollIntoView({ block: "center", behavior: "instant" });
      const box = button.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      Object.assign(probe, { target: button, clicks: 0 });
      return button.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
    },
  };
  document.addEventListener("click", ({ isTrusted, target }) => {
    if (!isTrusted || target.matches("[data-controls]")) return;
    if (probe.clicks > 0 || probe.target?.contains(target)) probe.clicks++;
  }, true);
}

/** A scene's buttons have a search of their own, which needs no server. */
const PAGE_BUTTONS = ":is(button:enabled, a.button, summary):not(.scene *)";
/** After these there is no way back to the place, so they are pressed last. */
const EXITS = /(^|> )(Leave|Save and leave|Close it|Resume|Sign out|Skip (to|them))[^>]*$/;
/** A dialog or the tuning panel is the same wherever it is opened, so it is swept once. */
const sweptPanelButtons = new Set();

/**
 * Gives `sweep(reach)`, which double-presses every button of the place that `reach` opens, and
 * every button that those bring up. It resolves to how many clicks got through on each, by name,
 * with 0 for one that it saw and could not get back to.
 */
export async function sweeperOf(page) {
  const mouse = await mouseOf(page);
  const loading = new Set();
  let isPressing = false;

  await page.addInitScript(installProbe, PAGE_BUTTONS);
  page.on("request", (request) => loading.add(request));
  for (const end of ["requestfinished", "requestfailed"]) {
    page.on(end, (request) => loading.delete(request));
  }
  // Links lead nowhere and nothing is deleted, so that the place is still there for the next press.
  await page.route((url) => !url.pathname.startsWith("/assets/"), (route) => {
    const request = route.request();
    if (!isPressing) return route.continue();
    if (request.isNavigationRequest()) return route.fulfill({ status: 204 });
    return request.method() === "DELETE" ? route.abort() : route.continue();
  });

  /** Waits for a moment that begins and ends with nothing loading, since one answer leads to another. */
  async function settle() {
    const isLoading = () =>
      [...loading].some((request) => /^(fetch|script|stylesheet)$/.test(request.resourceType()));
    let wasLoading;
    do {
      wasLoading = isLoading();
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
    } while (wasLoading || isLoading());
  }
  const aim = (name) => page.evaluate((name) => probe.aim(name), name);

  async function doublePress(name) {
    const point = await aim(name);
    if (!point) return 0;
    await mouse.doubleClick(point, settle);
    return page.evaluate(() => probe.clicks);
  }

  async function follow(way) {
    for (const name of way) {
      const point = await aim(name);
      if (point) await mouse.click(point);
      await settle();
    }
  }

  async function retrace(reach, way) {
    isPressing = false;
    loading.clear();
    await reach();
    await page.waitForSelector(".loading", { state: "detached" });
    await settle();
    isPressing = true;
    await follow(way);
  }

  return async function sweep(reach) {
    const clicks = {};
    /** The buttons that are still to press, each with the presses that brought it up. */
    const waiting = new Map();

    async function lookAround(way) {
      const names = await page.evaluate(() => probe.names());
      for (const name of names) {
        const isKnown = name in clicks || waiting.has(name) || sweptPanelButtons.has(name);
        if (!isKnown) waiting.set(name, way);
      }
      return names;
    }

    await retrace(reach, []);
    let inSight = await lookAround([]);
    while (waiting.size > 0) {
      const stays = [...waiting.keys()].filter((name) => !EXITS.test(name));
      // The newest first, while what brought them up is still open.
      const due = (stays.length > 0 ? stays : [...waiting.keys()]).reverse();
      const name = due.find((each) => inSight.includes(each)) ?? due[0];
      const way = waiting.get(name);
      waiting.delete(name);

      // What brought it up may still be there to press again.
      if (!inSight.includes(name)) await follow(way.slice(-1));
      clicks[name] = await doublePress(name);
      // An earlier press has hidden it, or has only now brought up something that covers it.
      if (clicks[name] === 0) {
        await retrace(reach, way);
        clicks[name] = await doublePress(name);
      }
      if (name.includes(" > ")) sweptPanelButtons.add(name);
      inSight = await lookAround([...way, name]);
    }
    isPressing = false;
    return clicks;
  };
}
