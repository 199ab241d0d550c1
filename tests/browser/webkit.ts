/** Debian's WebKitGTK, which is Safari's engine, through WebDriver. Playwright drives only a build of its own. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { expect, onTestFinished, vi } from "vitest";
import { freePort } from "../support/ports.ts";
import { findProgram } from "../support/programs.ts";
import { spacePressesOut } from "./harness.ts";
import { startDisplay } from "./xvfb.ts";

const PATIENTLY = { timeout: 60_000, interval: 200 };
/** The height of MiniBrowser's address bar, in pixels. */
const TOOLBAR = 38;

/** Runs in a page. */
function findButton(name) {
  const labelOf = (button) => button.ariaLabel ?? button.textContent;
  const root = document.querySelector("dialog[open]") ?? document;
  return [...root.querySelectorAll("a[href], button:enabled")]
    .find((button) => button.getClientRects().length > 0 && labelOf(button).includes(name));
}

/**
 * Runs in a page, once it has loaded: this driver can run nothing sooner, and shows no console.
 * The errors are stored, so that they outlast the page.
 */
function keepErrors() {
  const keep = (...parts) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${parts}\n`;
  addEventListener("error", ({ message }) => keep(message));
  addEventListener("unhandledrejection", ({ reason }) => keep(reason, reason?.stack));
  // That is where three.js reports a shader that does not compile.
  console.error = keep;
}

/** Runs in a page. */
function takeErrors() {
  const errors = sessionStorage.errors ?? "";
  sessionStorage.removeItem("errors");
  return errors;
}

/** A driver serves one browser, and a display of its own keeps that browser in focus. */
async function startDriver() {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  const home = mkdtempSync(join(tmpdir(), "fieldhouse-webkit-"));
  const driver = spawn(findProgram("WebKitWebDriver", "webkit2gtk-driver"), [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: display.name, NO_AT_BRIDGE: "1" },
    stdio: "ignore",
  });
  async function call(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  async function stop() {
    driver.kill();
    await once(driver, "exit");
    display.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { call, stop };
}

/** A new visitor, for the rest of a test. An uncaught error in their page fails it. */
export async function openWebKit(address, { width, height }) {
  const { call, stop } = await startDriver();
  let session = null;
  onTestFinished(async () => {
    try {
      if (!session) return;
      const errors = await page.takeErrors().finally(() => call("DELETE", session));
      expect(errors).toBe("");
    } finally {
      await stop();
    }
  });
  await vi.waitFor(() => call("GET", "/status"), PATIENTLY);
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { args: ["--automation"] } } };
  session = `/session/${(await call("POST", "/session", { capabilities })).sessionId}`;
  const send = (path, body = {}) => call("POST", session + path, body);

  const page = {
    takeErrors: () => page.evaluate(takeErrors),
    async goto(url) {
      await send("/url", { url });
      await page.evaluate(keepErrors);
      await page.evaluate(spacePressesOut);
    },
    evaluate: (action, ...args) =>
      send("/execute/sync", { script: `return (${action})(...arguments);`, args }),
    /** The text of everything that matches. */
    textOf: (selector) =>
      page.evaluate(
        (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent).join(" "),
        selector,
      ),
    shows: (selector, text = "", timeout = PATIENTLY.timeout) =>
      vi.waitFor(async () => {
        const has = await page.evaluate((s) => document.querySelector(s) !== null, selector);
        expect(has, `${selector} in: ${await page.textOf("body")}`).toBe(true);
        expect(await page.textOf(selector)).toMatch(text);
      }, { ...PATIENTLY, timeout }),
    press: (name) =>
      vi.waitFor(async () => {
        const button = await page.evaluate(findButton, name);
        expect(button, `"${name}" in: ${await page.textOf("body")}`).toBeTruthy();
        await send(`/element/${Object.values(button)[0]}/click`);
      }, PATIENTLY),
    /** Real input: `source` is "key" or "pointer", and `actions` are WebDriver's. */
    act: (source, actions) =>
      send("/actions", { actions: [{ id: source, type: source, actions }] }),
  };
  await send("/window/rect", { width, height: height + TOOLBAR });
  await page.goto(address);
  return page;
}
