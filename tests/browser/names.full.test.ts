/** Every name that a person can type, on every page that shows one. Rooms have only a code. */

import { expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { ticketFor } from "../../games/baseball/rules/season/clubhouse.ts";
import { TEAMS } from "../../games/baseball/rules/teams/league.ts";
import { stranger } from "../support/visitors.ts";
import { PHONE, playBegins, playToResult, press, roomCode, tuned, useArcade } from "./harness.ts";
import { postScore, signIn } from "./operator.ts";

const ADMIN_TOKEN = "an admin token";
/** Taken for markup, in an element or in an attribute, it would make an <s> element. */
const NAME = `"'><s>&amp;`;
const arcade = useArcade({ ADMIN_TOKEN });

async function namedPlayer() {
  const caller = stranger(arcade.server.url);
  const { id } = await callApi(caller, "PUT", "me/name", { name: NAME });
  const become = (page) =>
    page.addInitScript(
      (secret) => localStorage.setItem("fieldhouse.secret", secret),
      caller.secret,
    );
  return { caller, id, open: (address, device = PHONE) => arcade.open(address, device, become) };
}

async function expectAsText(page, within = "body") {
  await page.locator(within).getByText(NAME).first().waitFor({ state: "attached" });
  expect(await page.locator("s").count(), page.url()).toBe(0);
}

async function visit(page, address) {
  await page.goto(address);
  await expectAsText(page);
}

test("a player's name is text in a room, on a phone, on the home page and on the admin page", async () => {
  const player = await namedPlayer();
  const screen = await arcade.open("/party/air-hockey");
  const phone = await player.open(`/${await roomCode(screen)}?pad=1`);
  await expectAsText(screen);
  await expectAsText(phone);
  await press(phone, "Host options");
  await phone.getByText("List publicly").click();

  const other = await arcade.open("/admin");
  await signIn(other, ADMIN_TOKEN);
  await expectAsText(other, "#rooms");
  await expectAsText(other, "#players");
  await visit(other, "/");
});

test("a player's name is text in play, in the result, the replay and the records", async () => {
  const player = await namedPlayer();
  const page = await player.open(tuned("/play/air-hockey?bots=hard", { goalsToWin: 1 }));
  await playBegins(page);
  await expectAsText(page, ".hud");
  await playToResult(page);
  await expectAsText(page);
  await visit(
    page,
    await page.getByRole("link", { name: "Watch the replay" }).getAttribute("href"),
  );

  const [, game, board] = (await postScore(arcade.server, player.id)).split("/");
  await visit(page, `/leaderboards?game=${game}&board=${board}`);
  await visit(page, "/me");
  const { token } = await callApi(player.caller, "POST", "transfers");
  const other = await arcade.open("/", PHONE);
  await visit(other, `/move/${token}`);
  await visit(other, `/player/${player.id}`);
});

test("a team's names are text in the clubhouse, in a season and in the ballpark", async () => {
  const { caller, open } = await namedPlayer();
  await callApi(caller, "PUT", "me/name", { name: "Plain" });
  const [club, opponent] = TEAMS;
  const renamed = (roster) => roster.map((one) => ({ ...one, name: NAME }));
  const { id: team } = await callApi(caller, "PUT", "games/baseball/teams", {
    ...{ ...club, id: "custom-1", town: NAME, name: NAME, short: "<s>" },
    ...{ batters: renamed(club.batters), pitchers: renamed(club.pitchers) },
  });
  const rules = { innings: 3, designatedHitter: true };
  const single = { team, opponent: opponent.id, atHome: true, rules };
  const game = await callApi(caller, "PUT", "games/baseball/single", single);

  const page = await open("/games/baseball/clubhouse");
  await expectAsText(page);
  await page.getByRole("link", { name: /^Post-season/ }).first().click();
  await expectAsText(page);
  await press(page, "Start the post-season");
  await press(page, "Skip this game");
  await page.getByText("Box score").click();
  await expectAsText(page, "table");

  await page.goto(`/play/baseball?fixture=${ticketFor(game)}`);
  await playBegins(page);
  await expectAsText(page, ".hud");
  await press(page, "Dugout");
  await page.locator(".scene").waitFor();
  await expectAsText(page);
});
