import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { customTeam } from "../../games/baseball/tests/server/clubhouse.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { findProgram } from "../support/programs.ts";
import { stranger } from "../support/visitors.ts";
import { LAPTOP, phase, PHONE, press, useArcade } from "./harness.ts";

const ADMIN_TOKEN = "an admin token";
const arcade = useArcade({ ADMIN_TOKEN });

const heading = (page, name) => page.getByRole("heading", { name }).first().waitFor();
const nameOn = (page) => page.locator(".records-heading h1").textContent();

async function named(name) {
  const player = stranger(arcade.server.url);
  await callApi(player, "PUT", "me/name", { name });
  return player;
}

/** A browser as the first release left it. */
async function openAs({ secret }, address, device = LAPTOP) {
  const page = await arcade.open("/icon.svg", device);
  await page.evaluate((secret) => localStorage.setItem("fieldhouse.secret", secret), secret);
  await page.goto(address);
  return page;
}

test("a released browser stays its player once scripts' storage is erased", async () => {
  const ann = await named("Ann");
  const page = await openAs(ann, "/me");
  await heading(page, "Ann");
  await page.waitForFunction(() => localStorage.getItem("fieldhouse.secret") === null);
  expect(await page.evaluate(() => JSON.stringify([document.cookie, localStorage])))
    .not.toContain(ann.secret);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await heading(page, "Ann");
});

test("tabs that open together on a first visit are one player", async () => {
  const first = await arcade.open("/icon.svg");
  const tabs = [first, await first.context().newPage(), await first.context().newPage()];
  await Promise.all(tabs.map((tab) => tab.goto("/me")));
  const names = await Promise.all(tabs.map(nameOn));
  await first.reload();
  expect(names).toEqual(Array(3).fill(await nameOn(first)));
});

/** Chromium with its own setting for blocking cookies and site data. */
async function blockingPage() {
  const profile = scratchDirectory();
  mkdirSync(join(profile, "Default"));
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, {
    ...PHONE,
    baseURL: arcade.server.url,
    executablePath: findProgram("chromium", "chromium"),
    args: ["--disable-background-networking", "--enable-unsafe-swiftshader"],
  });
  onTestFinished(() => context.close());
  return context.newPage();
}

test("with site data blocked, a visit has one player, and is told that nothing is kept", async () => {
  const page = await blockingPage();
  await page.goto("/me");
  const name = await nameOn(page);
  await page.getByText("nothing is kept").waitFor();
  await press(page, "OK");
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await page.getByRole("link", { name: "My profile" }).click();
  expect(await nameOn(page)).toBe(name);
  expect(await page.getByText("nothing is kept").count()).toBe(0);
  await page.goto("/host/air-hockey");
  await phase(page, "lobby");
  await page.reload();
  await phase(page, "lobby");
  expect(await page.context().cookies()).toEqual([]);
});

test("a recovery code is offered, made, scanned, and saves the player that it replaces", async () => {
  const [ann, bob] = [await named("Ann"), await named("Bob")];
  for (const player of [ann, bob]) {
    await callApi(player, "PUT", "games/baseball/teams", customTeam());
  }
  const laptop = await openAs(ann, "/");
  await laptop.getByRole("link", { name: "Get a recovery code" }).click();
  await press(laptop, "Make a recovery code");
  const annsCode = await laptop.getByLabel("Recovery code").textContent();

  const phone = await openAs(bob, `/recover#${annsCode}`, PHONE);
  await phone.getByText("The baseball team Testing Pilots").waitFor();
  expect(phone.url()).not.toContain(annsCode);
  await press(phone, "Get their recovery code first");
  const bobsCode = await phone.getByLabel("Recovery code").textContent();
  await press(phone, "Yes, play as me here");
  await phone.waitForURL("**/me");
  await heading(phone, "Ann");

  await phone.getByRole("link", { name: "Enter your code" }).click();
  await phone.getByLabel("Recovery code").fill(bobsCode.slice(1));
  await phone.keyboard.press("Enter");
  expect(await phone.getByRole("alert").textContent()).toContain("20 letters and digits");
  await phone.getByLabel("Recovery code").fill(bobsCode.toLowerCase().replaceAll("-", " "));
  await phone.keyboard.press("Enter");
  await press(phone, "Yes, play as me here");
  await phone.waitForURL("**/me");
  await heading(phone, "Bob");
});

/** A proxy before the arcade that asks for a password, for sockets too. */
async function passwordProxy({ username, password }) {
  const { port } = arcade.server;
  const isKnown = ({ headers }) =>
    headers.authorization === `Basic ${btoa(`${username}:${password}`)}`;
  const proxy = createServer((incoming, response) => {
    if (!isKnown(incoming)) {
      return response.writeHead(401, { "www-authenticate": 'Basic realm="club"' }).end();
    }
    const { method, url: path, headers } = incoming;
    incoming.pipe(request({ host: "127.0.0.1", port, method, path, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    }));
  }).on("upgrade", (incoming, socket) => {
    socket.on("error", () => {});
    if (!isKnown(incoming)) return socket.destroy();
    const onward = connect(port, "127.0.0.1").on("error", () => {});
    const lines = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.pipe(onward).pipe(socket);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

test("behind a proxy with Basic authentication, rooms and the admin page work", async () => {
  const httpCredentials = { username: "club", password: "house" };
  const origin = await passwordProxy(httpCredentials);
  const page = await arcade.open(`${origin}/host/air-hockey`, { ...PHONE, httpCredentials });
  await phase(page, "lobby");
  await page.goto(`${origin}/admin`);
  await page.getByLabel("Admin token").fill("a guess");
  await page.keyboard.press("Enter");
  await page.getByText("not this server's admin token").waitFor();
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Sign out" }).waitFor();
});
