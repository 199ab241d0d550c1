/** What a first visit downloads, and how long a link takes to become a match, in Chromium. */

import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Page, Response } from "playwright-core";
import { createRoom } from "../../client/net/new-room.ts";
import { GAMES } from "../../games/rules.ts";
import { median } from "../../shared/sim/maths.ts";
import { startDelayProxy } from "../delay-proxy.ts";
import { startOwnServer } from "../own-server.ts";
import { stranger } from "../visitor.ts";
import { launchChromium } from "./chromium.ts";

const LINE = { roundTripMs: 100, jitterMs: 0, megabitsPerSecond: 10 };
const VISITS = 3;
/** A new window keeps the browser busy for a moment, which is no part of opening a link. */
const WINDOW_SETTLES_MS = 700;
/** Small, because WebGL may be drawn in software. */
const GAME_WINDOW = { viewport: { width: 640, height: 360 } };

export interface Weight {
  requests: number;
  /** Every body, in gzip: the page, code, styles, font, pictures and answers. */
  KB: number;
  "of which pictures KB": number;
}

interface Times {
  /** The room has answered, and the page can show it. */
  "in room ms": number;
  /** The first frame has gone to the GPU, and the server has begun the countdown. */
  "drawn ms": number;
  /** That frame is on the screen. With no GPU, compiling its shaders is most of the difference. */
  "playing ms": number;
}

async function weigh(responses: Response[]): Promise<Weight> {
  async function kilobytes(some: Response[]): Promise<number> {
    const bodies = await Promise.all(
      some.filter((response) => response.status() !== 204).map((response) => response.body()),
    );
    return bodies.reduce((bytes, body) => bytes + gzipSync(body, { level: 9 }).length, 0) / 1000;
  }
  const files = [...new Map(responses.map((response) => [response.url(), response])).values()]
    .filter((response) => response.url().startsWith("http"));
  return {
    requests: files.length,
    KB: await kilobytes(files),
    "of which pictures KB": await kilobytes(files.filter((file) => file.url().endsWith(".avif"))),
  };
}

/** Opens a page with an empty cache, and weighs what it has asked for by the end of `visit`. */
async function firstVisit<T>(
  browser: Browser,
  options: BrowserContextOptions,
  visit: (page: Page) => Promise<T>,
): Promise<Weight & T> {
  await using page = await browser.newPage(options);
  const responses: Promise<Response | null>[] = [];
  page.on("request", (request) => responses.push(request.response().catch(() => null)));
  const found = await visit(page);
  const weight = await weigh((await Promise.all(responses)).filter((response) => !!response));
  return { ...weight, ...found };
}

export function visitHome(browser: Browser, origin: string, calm = false): Promise<Weight> {
  return firstVisit(browser, { reducedMotion: calm ? "reduce" : "no-preference" }, async (page) => {
    await page.goto(origin);
    await page.waitForSelector(".game img");
    await page.waitForLoadState("networkidle");
    return {};
  });
}

/** Runs in the page, whose clock starts as the link is opened. */
function timeOpening(): void {
  const when = (isSo: () => unknown) =>
    new Promise<number>((resolve) => {
      new MutationObserver(() => isSo() && resolve(performance.now()))
        .observe(document, { childList: true, subtree: true });
    });
  const has = (selector: string) => document.querySelector(selector);
  const drawn = when(() => has(".hud > *") && has(".surface") && !has(".surface .waiting"));
  const shown = drawn.then(() => new Promise(requestAnimationFrame)).then(() => performance.now());
  const opening = Promise.all([when(() => has(".room")), drawn, shown]);
  Object.assign(globalThis, { opening });
}

function visitMatch(browser: Browser, address: string): Promise<Weight & Times> {
  return firstVisit(browser, GAME_WINDOW, async (page) => {
    await page.addInitScript(timeOpening);
    await page.waitForTimeout(WINDOW_SETTLES_MS);
    await page.goto(address, { waitUntil: "commit" });
    const opened = await page.waitForFunction("globalThis.opening");
    const [inRoom, drawn, playing] = await opened.jsonValue() as number[];
    return { "in room ms": inRoom, "drawn ms": drawn, "playing ms": playing };
  });
}

export async function benchPages(): Promise<object[]> {
  const server = await startOwnServer("main.js");
  const { hostname: host, port } = new URL(server.origin);
  // A proxy, as the browser's own throttling would not model a connection's opening.
  const line = await startDelayProxy({ host, port: Number(port) }, LINE);
  const origin = `http://${host}:${line.port}`;
  const browser = await launchChromium("--disable-gpu-program-cache");

  async function medianVisit(path: () => string | Promise<string>): Promise<Weight & Times> {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visitMatch(browser, origin + await path()));
    const typical = median(visits.map((visit) => visit["playing ms"]));
    return visits.find((visit) => visit["playing ms"] === typical)!;
  }

  const rows: object[] = [
    { page: "home", ...await visitHome(browser, origin) },
    { page: "home, reduced motion", ...await visitHome(browser, origin, true) },
  ];
  for (const { card } of GAMES) {
    rows.push({ page: `/play/${card.id}`, ...await medianVisit(() => `/play/${card.id}`) });
  }
  const game = GAMES[0].card.id;
  const invitation = async () =>
    `/${await createRoom(stranger(server), { game, startAtOnce: true })}`;
  rows.push({ page: `a room's link, ${game}`, ...await medianVisit(invitation) });

  await browser.close();
  line.close();
  await server.stop();
  return rows;
}
