import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  fingersOf,
  phase,
  PHONE,
  PHONE_SIDEWAYS,
  PLAIN_HOST,
  playBegins,
  press,
  tuned,
  useArcade,
} from "./harness.ts";

const arcade = useArcade();
const TV = { viewport: { width: 800, height: 450 } };
const NAMES = ["Ada", "Bo", "<b>Cy</b>", "デイ"];
const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** Notes what a phone downloads, and the samples that it sends. */
function spyOn(page) {
  const spy = { files: [], samples: new Set() };
  page.on("response", (response) => response.url().includes("/api/") || spy.files.push(response));
  page.on(
    "websocket",
    (socket) =>
      socket.on(
        "framesent",
        ({ payload }) =>
          payload[0] === 13 && payload[1] === 0 && spy.samples.add(payload.subarray(-1)[0]),
      ),
  );
  return spy;
}

async function joinPhone(address, index) {
  let spy;
  const page = await arcade.open(
    address,
    index % 2 ? PHONE_SIDEWAYS : PHONE,
    (page) => spy = spyOn(page),
  );
  await page.getByRole("button", { name: "Name and look" }).tap();
  await page.getByRole("textbox", { name: "Name" }).fill(NAMES[index]);
  await press(page, "Surprise me");
  await press(page, "Done");
  await press(page, /^Team/);
  await press(page, index < 2 ? /Coral/ : /Sky/);
  await press(page, "Done");
  await press(page, /^Stage/);
  await page.locator(".scene button:has(img)").nth(1).tap();
  await press(page, "Done");
  return {
    page,
    spy,
    fingers: await fingersOf(page),
    sensors: await page.context().newCDPSession(page),
  };
}

/** A lean or a drag, a jump, and a swipe. */
async function playOnce({ page, fingers, sensors }, way, tilts) {
  const { width, height } = page.viewportSize();
  const [left, right] = [0.25, 0.75].map((share, id) => ({ id, x: share * width, y: height / 2 }));
  if (tilts) {
    await sensors.send("DeviceOrientation.setDeviceOrientationOverride", {
      alpha: 0,
      beta: 15 * way,
      gamma: 15 * way,
    });
  }
  await fingers.down(left, right);
  await fingers.move({ ...left, x: left.x + (tilts ? 0 : 50 * way) }, {
    ...right,
    x: right.x + 40,
    y: right.y - 50,
  });
  await sleep(250);
  await fingers.up();
}

test.each([["127.0.0.1", true], [PLAIN_HOST, false]])(
  "a party of four at %s",
  async (host, tilts) => {
    const tv = await arcade.open(
      `http://${host}:${arcade.server.port}${tuned("/party/volleyball", { pointsToWin: 3 })}`,
      TV,
    );
    const address = `${await tv.getByLabel("Room link").inputValue()}?as=phone`;
    expect(new URL(address).hostname).toBe(host);
    const phones = [];
    for (let index = 0; index < 4; index++) phones.push(await joinPhone(address, index));
    const [ada, , cy] = phones;

    await soon(() => tv.locator(".teams section").allInnerTexts()).toEqual([
      expect.stringMatching(/Coral\s+Ada[^]*Bo/),
      expect.stringMatching(/Sky\s+<b>Cy<\/b>[^]*デイ/),
    ]);
    if (!tilts) expect(await ada.page.locator(".tilt-note").innerText()).toContain("start:https");

    for (const { page } of phones) await press(page, "Ready");
    await playBegins(tv);
    if (tilts) {
      // Tilt alone, with no finger down, makes samples. A TV that stalls holds play, so it repeats.
      await soon(async () => {
        for (const gamma of [5, 12, -12]) {
          await ada.sensors.send("DeviceOrientation.setDeviceOrientationOverride", {
            alpha: 0,
            beta: 40,
            gamma,
          });
          await sleep(400);
        }
        return ada.spy.samples.size;
      }).toBeGreaterThan(1);
    }

    await cy.page.goto("about:blank");
    await tv.getByText("has dropped out").waitFor();
    await phase(tv, "playing");
    await cy.page.goto(address);
    await tv.getByText("is back").waitFor();

    for (let round = 0; await tv.locator(".room[data-phase=result]").count() === 0; round++) {
      for (const phone of phones) {
        if (await phone.page.locator(".controller").count() > 0) {
          await playOnce(
            phone,
            round % 2 ? 1 : -1,
            tilts,
          );
        }
      }
    }
    expect(await tv.locator(".standings b").first().innerText()).toBe("3");
    for (const { page, spy } of phones) {
      expect(spy.samples.size).toBeGreaterThan(2);
      const moved = () => [scrollX, scrollY, visualViewport.scale, getSelection().toString()];
      expect(await page.evaluate(moved)).toEqual([0, 0, 1, ""]);
    }

    await press(ada.page, "Lobby");
    await press(ada.page, /^Game/);
    await press(ada.page, /Air Hockey/);
    await press(ada.page, "Done");
    await press(ada.page, "Start now");
    await playBegins(tv);
    await ada.page.getByText("Hold to shoot", { exact: true }).waitFor();

    const bodies = await Promise.all(ada.spy.files.map((response) => response.body()));
    expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(100_000);
    expect(bodies.filter((body) => /WebGLRenderer|positionImpulse/.test(body.toString()))).toEqual(
      [],
    );
  },
);

test("a phone and a screen ask to stay awake, and ask again after being hidden", async () => {
  const fakeLock = (page) =>
    page.addInitScript(() => {
      globalThis.locks = [];
      navigator.wakeLock.request = () =>
        Promise.resolve(locks[locks.push({ released: false }) - 1]);
    });
  const tv = await arcade.open("/party/volleyball", TV, fakeLock);
  const phone = await arcade.open(
    `/${await tv.locator(".code").innerText()}?as=phone`,
    PHONE,
    fakeLock,
  );
  await phone.waitForSelector(".room[data-role=phone]");
  for (const page of [tv, phone]) {
    await soon(() => page.evaluate("locks.length")).toBe(1);
    await page.evaluate(
      "locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))",
    );
    await soon(() => page.evaluate("locks.length")).toBe(2);
  }
});
