/** A party whose people close tabs, scan twice, go Back and tap the wrong thing is never stranded. */

import { expect, test } from "vitest";
import { FORMER_PLAYER } from "../../shared/protocol/profile.ts";
import { seriousFaults } from "./axe.ts";
import { tap, withGamepads } from "./gamepads.ts";
import {
  LAPTOP,
  leaveRoom,
  phase,
  PHONE,
  PLAIN_HOST,
  press,
  roomCode,
  tuned,
  useArcade,
} from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();
const TV = { viewport: { width: 1280, height: 720 } };
const LONG_PARTY = tuned("/party/air-hockey", { goalsToWin: 15 });
const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** A match runs without its picture, which costs most of a test's time. It holds for later tabs. */
function withoutWebGl(page) {
  return page.context().addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
}

/** An address that phones could reach, which has a QR code, and no tilt. */
const at = (path) => new URL(path, `http://${PLAIN_HOST}:${arcade.server.port}`).href;
const open = (address, device) => arcade.open(at(address), device, withoutWebGl);
const role = (page, name) => page.waitForSelector(`.room[data-role=${name}]`);
const menu = (page, name) => page.getByRole("region", { name, exact: true }).waitFor();
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

async function newTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

async function nameAs(page, name) {
  await press(page, "Name and look");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await press(page, "Done");
  return page;
}

/** A TV, and the phones of Ada, who is the host, and Bo. */
async function openParty(prepareTv = withoutWebGl, device = TV) {
  const tv = await arcade.open(at(LONG_PARTY), device, prepareTv);
  const code = await roomCode(tv);
  const scanned = (await tv.locator(".qr-code").getAttribute("alt")).replace("QR code for ", "");
  const ada = await nameAs(await open(scanned, PHONE), "Ada");
  const bo = await nameAs(await open(scanned, PHONE), "Bo");
  return { tv, ada, bo, code, scanned, link: at(`/${code}`) };
}

async function startMatch({ ada, bo }) {
  for (const phone of [ada, bo]) await press(phone, "Ready");
  for (const phone of [ada, bo]) await phone.waitForSelector(".controller");
}

async function startCup({ tv, ada }) {
  await press(ada, "Fieldhouse Cup");
  await press(ada, "Sprint");
  await tv.waitForSelector(".cup-table");
}

async function lockRoom(host) {
  await press(host, "Host options");
  await host.getByRole("switch", { name: "Lock the room" }).click();
  await host.getByRole("switch", { name: "Lock the room", checked: true }).waitFor();
  await press(host, "Done");
}

/** The colour of a controller, which is its side's. */
function sideOf(phone) {
  return phone.locator(".phone:has(.controller)").getAttribute("style");
}

test.each([
  ["a lobby", () => {}, ".lobby", ".scene[aria-label=Lobby]"],
  ["a match", startMatch, ".room[data-phase=playing]", ".controller"],
  ["a cup", startCup, ".cup-table", ".scene:not([aria-label='Screen lost'])"],
])("a lost TV is reopened, or taken over, in %s", async (_when, begin, onTv, onPhone) => {
  const party = await openParty();
  const { ada, code, link } = party;
  await begin(party);
  async function lose(screen) {
    await screen.close();
    await menu(ada, "Screen lost");
  }
  async function expectTv(screen) {
    await role(screen, "screen");
    await screen.waitForSelector(onTv);
    await ada.waitForSelector(onPhone);
  }

  await lose(party.tv);
  const shownCode = ada.getByText(code, { exact: true });
  const size = await shownCode.evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  expect(size).toBeGreaterThan(48);
  const reopened = await newTab(party.tv.context(), link);
  await expectTv(reopened);

  const friend = await open(link, LAPTOP);
  await role(friend, "player");
  await lose(reopened);
  await friend.getByText("The TV is offline").waitFor();

  const stranger = await open(link, TV);
  await heading(stranger, "Is this the TV?");
  await press(stranger, "Make this the TV");
  await expectTv(stranger);
  await friend.getByText("The TV is offline").waitFor({ state: "detached" });

  await lose(stranger);
  await press(friend, "Make this the TV");
  if (begin === startCup) await press(friend, "Make it the TV");
  await expectTv(friend);
});

test("a phone with a plain link is asked, and can change its mind at any time", async () => {
  const party = await openParty();
  const { tv, link } = party;
  const cy = await open("/", PHONE);
  await cy.goto(link);
  await heading(cy, "Can you see the TV?");
  expect(await seriousFaults(cy)).toEqual([]);
  await press(cy, "Play on this phone");
  await role(cy, "player");
  await nameAs(cy, "Cy");

  async function change(label, expected) {
    await press(cy, label);
    await role(cy, expected);
    await cy.reload();
    await role(cy, expected);
    await cy.goBack();
    await cy.waitForURL((url) => url.pathname === "/");
    await cy.goForward();
    await role(cy, expected);
  }
  await change("Use as a controller", "phone");
  await soon(() => tv.locator(".sitter bdi").allInnerTexts()).toEqual(["Ada", "Bo", "Cy"]);

  await startCup(party);
  await change("Play on this phone", "player");
  await change("Use as a controller", "phone");
  expect((await tv.locator(".cup-table bdi").allInnerTexts()).sort()).toEqual(["Ada", "Bo", "Cy"]);
});

test("a phone changes how it plays in a match and from its pause, and keeps its seat", async () => {
  const party = await openParty();
  const { bo } = party;
  await startMatch(party);
  const side = await sideOf(bo);

  await press(bo, "Play on this phone");
  await press(bo, "Show it here");
  await role(bo, "player");
  await press(bo, "Pause");
  await menu(bo, "Paused");
  await press(bo, "Use as a controller");
  await role(bo, "phone");
  await press(bo, "Play on this phone");
  await role(bo, "player");
  await press(bo, "Use as a controller");
  await role(bo, "phone");
  await press(bo, "Resume");
  expect(await sideOf(bo)).toBe(side);
});

test("a controller with no tilt is still offered the game", async () => {
  const tv = await open("/party/volleyball", TV);
  const phone = await open(`/${await roomCode(tv)}?as=phone`, PHONE);
  await phone.waitForSelector(".tilt-note");
  await press(phone, "Play on this phone");
  await role(phone, "player");
});

test("a second scan takes the place, and the first tab leaves it there", async () => {
  const { tv, ada, bo, scanned } = await openParty();
  const again = await newTab(bo.context(), scanned);
  await heading(bo, "Playing somewhere else");
  const requests = [];
  bo.on("request", (request) => request.url().includes("/seats") && requests.push(request));
  await bo.bringToFront();
  await bo.evaluate(() => {
    dispatchEvent(new Event("online"));
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await soon(() => tv.locator(".sitter bdi").allInnerTexts()).toEqual(["Ada", "Bo"]);
  await startMatch({ ada, bo: again });
  expect(requests).toEqual([]);

  await press(bo, "Play here instead");
  await bo.waitForSelector(".controller");
  await heading(again, "Playing somewhere else");
});

test("one press on the TV enters nobody in a cup, and the invitation stays in sight", async () => {
  const party = await openParty(withGamepads(1));
  const { tv } = party;
  await startCup(party);
  const question = tv.getByText("Join the cup on this");
  async function expectInviting(entrants) {
    await soon(() => tv.locator(".cup-table li").count()).toBe(entrants);
    // A trial click waits until its target is in sight, with nothing over it.
    for (const part of [".code", ".qr-code"]) await tv.locator(part).click({ trial: true });
  }

  await tv.keyboard.press("Space");
  await question.waitFor();
  await expectInviting(2);
  await tv.keyboard.press("Escape");
  await question.waitFor({ state: "detached" });

  await tv.keyboard.press("Space");
  await question.waitFor();
  await tv.keyboard.press("Space");
  await tv.waitForSelector(".panel");
  await expectInviting(3);
  await press(tv, "More");
  await press(tv, /^Leave$/);
  await expectInviting(2);

  await tap(tv, "a");
  await tv.getByText("Join the cup on this gamepad?").waitFor();
  await expectInviting(2);
  await tap(tv, "a");
  await expectInviting(3);
});

test("a locked room lets back in its spectator and its TV, and nobody else", async () => {
  const { tv, ada, link } = await openParty();
  const fan = await open(`${link}?as=spectator`, LAPTOP);
  await role(fan, "spectator");
  await lockRoom(ada);
  await fan.reload();
  await role(fan, "spectator");

  await tv.close();
  await menu(ada, "Screen lost");
  await heading(await open(`${link}?as=screen`, LAPTOP), "That room is locked");
  await role(await newTab(tv.context(), link), "screen");
  await menu(ada, "Lobby");
});

test("a phone that leaves from its pause is asked first, and comes back to its seat", async () => {
  const party = await openParty();
  const { bo, scanned } = party;
  await startMatch(party);
  const side = await sideOf(bo);
  await press(bo, "Pause");
  await leaveRoom(bo);
  await bo.waitForURL((url) => url.pathname === "/");

  await bo.goto(scanned);
  await press(bo, "Resume");
  expect(await sideOf(bo)).toBe(side);
});

test("a removed player's name goes from the scoreboard", async () => {
  const party = await openParty(drawSlowly, { viewport: { width: 640, height: 360 } });
  const { tv, ada } = party;
  await startMatch(party);
  const names = () => tv.locator(".scoreboard bdi").allTextContents();
  await soon(names).toEqual(["Ada", "Bo"]);

  for (const label of ["Pause", "Host options", "Remove someone", /^Bo/, /^Remove$/]) {
    await press(ada, label);
  }
  await phase(tv, "paused");
  await soon(names).toEqual(["Ada", FORMER_PLAYER]);
});
