/** An arcade whose PUBLIC_URL has a path. Nothing that a page asks for or links to may leave it. */

import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startBehindNginx } from "../deploy/documented.ts";
import { copyOfGame } from "../support/added-game.ts";
import { ADMIN_TOKEN } from "../support/cluster.ts";
import {
  LAPTOP,
  launchChromium,
  phase,
  PHONE,
  PLAIN_HOST,
  press,
  spacePressesOut,
} from "./harness.ts";

const PATH = "/club/arcade";
let browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Runs in a page: every address that it holds. */
function addressesInPage() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return [
    location.href,
    ...all("a[href], link, [src]").map((element) => element.href ?? element.src),
    ...all("[property='og:image']").map(({ content }) => content),
    ...all(".qr-code").map(({ alt }) => alt.replace("QR code for ", "")),
  ];
}

/** `check` waits for something on the page, and fails on any stray address or error so far. */
async function visitor(url, device = LAPTOP) {
  const context = await browser.newContext({ ...device, ignoreHTTPSErrors: true });
  onTestFinished(() => context.close());
  await context.addInitScript(spacePressesOut);
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const [addresses, errors] = [[], []];
  page.on("request", (request) => addresses.push(request.url()));
  page.on("websocket", (socket) => addresses.push(socket.url().replace(/^ws/, "http")));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("response", (answer) => answer.status() === 404 && errors.push(answer.url()));

  async function check(selector) {
    await page.waitForSelector(selector, { state: "attached" });
    addresses.push(...await page.evaluate(addressesInPage));
    const isInside = (address) => /^(data|blob):/.test(address) || address.startsWith(`${url}/`);
    expect([addresses.filter((address) => !isInside(address)), errors]).toEqual([[], []]);
  }
  async function visit(path, selector) {
    await page.goto(url + path);
    await check(selector);
  }
  return { page, check, visit };
}

test("pages, a party, the cookie and the manifest stay under the path", async () => {
  const { url } = await startBehindNginx(PLAIN_HOST, PATH);
  const { page, check, visit } = await visitor(url);
  await visit("/", "a.art");
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await check(".records .button.primary");
  await press(page, "Rowing");
  await page.waitForURL(/game=rowing/);
  await check(".records .button.primary");
  await visit("/replay", "input[type=file]");
  await visit("/recover", ".records input");
  await visit("/games/baseball/clubhouse", ".club-link");

  await visit("/party/air-hockey", ".qr-code");
  const link = (await page.getAttribute(".qr-code", "alt")).replace("QR code for ", "");
  const phone = await visitor(url, PHONE);
  await phone.visit(link.slice(url.length), ".room[data-phase=lobby]");
  await phone.page.reload();
  await phone.check(".room[data-phase=lobby]");
  expect(await phone.page.context().cookies()).toMatchObject([{ path: PATH, secure: true }]);

  await visit("/admin", "input[type=password]");
  await page.fill("input[type=password]", ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  await check(`text=${link.match(/[A-Z]{4}/)[0]}`);

  const manifestAddress = await page.evaluate(() => document.querySelector("[rel=manifest]").href);
  const manifest = await (await page.goto(manifestAddress)).json();
  expect(new URL(manifest.start_url, manifestAddress).href).toBe(`${url}/`);
  for (const { src } of manifest.icons) {
    expect((await page.goto(new URL(src, manifestAddress).href)).status()).toBe(200);
  }
});

test("an added game is played under the path", async () => {
  const game = copyOfGame();
  onTestFinished(game.remove);
  expect(game.build().status).toBe(0);
  const { url } = await startBehindNginx(PLAIN_HOST, PATH, { GAMES: game.folder });
  const { page, check, visit } = await visitor(url);
  await visit("/", "a.art");
  await page.click("a.art");
  await phase(page, "playing");
  await check(".hud > *");
});
