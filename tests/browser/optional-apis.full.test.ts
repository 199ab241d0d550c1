import { expect, test } from "vitest";
import { phase, PHONE, playBegins, press, roomCode, useArcade } from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();

/** Every call that the client can do without. It does not wait for those that give a promise. */
const CALLS = [
  "AudioContext",
  "matchMedia",
  "Navigator.prototype.getGamepads",
  "Navigator.prototype.vibrate",
  "History.prototype.replaceState",
  "Storage.prototype.getItem",
];
const PROMISES = [
  "Clipboard.prototype.writeText",
  "WakeLock.prototype.request",
  "Keyboard.prototype.getLayoutMap",
  "Element.prototype.requestFullscreen",
];
/** What a browser leaves out whole. */
const PARTS = [
  "localStorage",
  "sessionStorage",
  "DeviceOrientationEvent",
  "Screen.prototype.orientation",
  ...["clipboard", "wakeLock", "keyboard", "userActivation"].map((name) =>
    `Navigator.prototype.${name}`
  ),
];

/** Runs in a page. `tried` gets the name of each broken call as it is made. */
function breakApis({ missing = [], throwing = [], rejecting = [] }) {
  globalThis.tried = new Set();
  for (const path of [...throwing, ...rejecting, ...missing]) {
    const names = path.split(".");
    const name = names.pop();
    const owner = names.reduce((object, key) => object[key], globalThis);
    if (missing.includes(path)) {
      delete owner[name];
      continue;
    }
    owner[name] = function () {
      tried.add(path);
      const refusal = new DOMException(`${path} is not allowed.`, "SecurityError");
      if (throwing.includes(path)) throw refusal;
      return Promise.reject(refusal);
    };
  }
}

const untried = (page, { throwing = [], rejecting = [] }) =>
  page.evaluate((paths) => paths.filter((path) => !tried.has(path)), [...throwing, ...rejecting]);

test.each([
  ["are missing", { missing: [...CALLS, ...PROMISES, ...PARTS] }],
  ["throw", { throwing: [...CALLS, ...PROMISES] }],
  ["refuse once they are open", {
    throwing: [
      "AudioBufferSourceNode",
      "Storage.prototype.setItem",
      "Storage.prototype.removeItem",
    ],
    rejecting: PROMISES,
  }],
])("a race is rowed where the optional APIs %s", async (_, broken) => {
  let samples = 0;
  const page = await arcade.open(
    "/host/rowing",
    { viewport: { width: 800, height: 450 } },
    (page) => {
      page.on(
        "websocket",
        (socket) =>
          socket.on("framesent", ({ payload }) => samples += payload[0] === 13 && payload[1] === 0),
      );
      return Promise.all([page.addInitScript(breakApis, broken), drawSlowly(page)]);
    },
  );
  await press(page, "Copy link");
  await page.getByRole("button", { name: "Now copy it" }).waitFor();
  await page.getByRole("button", { name: "Full screen" }).dispatchEvent("click");
  await press(page, /^(Start now|Ready)/);
  await playBegins(page);
  // The partner's first stroke makes a buzz.
  await expect.poll(() => untried(page, broken), { timeout: 30_000 }).toEqual([]);

  await page.keyboard.down("Space");
  await expect.poll(() => samples, { timeout: 30_000 }).toBeGreaterThan(3);
  expect(await page.locator(".fault").count()).toBe(0);
});

test("a phone whose request for tilt throws is still a controller", async () => {
  const broken = { throwing: ["DeviceOrientationEvent.requestPermission"] };
  const tv = await arcade.open("/party/volleyball", undefined, drawSlowly);
  const phone = await arcade.open(
    `/${await roomCode(tv)}?as=phone`,
    PHONE,
    (page) => page.addInitScript(breakApis, broken),
  );
  await press(phone, /^(Start now|Ready)/);
  await phase(phone, "playing");
  expect(await untried(phone, broken)).toEqual([]);
});
