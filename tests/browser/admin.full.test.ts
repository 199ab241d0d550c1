import { expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { createRoom } from "../../client/net/new-room.ts";
import { enter, stranger, until } from "../support/visitors.ts";
import { PHONE, playBegins, press, tuned, useArcade } from "./harness.ts";
import { postScore, signIn } from "./operator.ts";

const ADMIN_TOKEN = "an admin token";
const arcade = useArcade({ ADMIN_TOKEN });

test("an operator signs in, renames and bans a player, removes their score and closes a room", async () => {
  const host = stranger(arcade.server.url);
  const { id } = await callApi(host, "PUT", "me/name", { name: "Rude Name" });
  const board = await postScore(arcade.server, id);
  const code = await createRoom(host, { game: "air-hockey" });
  const sockets = [await enter(host, code), await enter(stranger(arcade.server.url), code)];

  const page = await arcade.open("/admin");
  page.on("dialog", (dialog) => dialog.accept());
  await signIn(page, "a wrong guess");
  expect(await page.getByRole("alert").textContent()).toMatch(/not this server's/);
  await signIn(page, ` ${ADMIN_TOKEN} `);
  await page.getByText(code, { exact: true }).waitFor();
  await page.reload();

  await page.locator("#rooms").getByRole("link", { name: "Rude Name" }).click();
  await until(async () =>
    expect(await page.getByRole("button", { name: "Rename" }).count()).toBe(1)
  );
  await press(page, "Rename");
  await page.getByLabel("New name").fill("Polite Name");
  await press(page, "Save");
  await page.locator("#rooms").getByText("Polite Name").waitFor();

  expect((await callApi(host, "GET", board)).entries).toHaveLength(1);
  await page.getByText("Scores (1)").click();
  await press(page, "Remove");
  await page.getByText("Scores (1)").waitFor({ state: "detached" });
  expect((await callApi(host, "GET", board)).entries).toEqual([]);

  await press(page, "Ban");
  await page.getByRole("button", { name: "Lift ban" }).waitFor();
  await until(() => expect(sockets[0].status.value.message).toContain("banned"));
  await press(page, "Close");
  await page.getByText("No room is open.").waitFor();
  await until(() => expect(sockets[1].status.value.message).toContain("closed the room"));

  await press(page, "Sign out");
  await page.reload();
  await page.getByLabel("Admin token").waitFor();
});

test("a new name reaches the scoreboard of a match that is on", async () => {
  const page = await arcade.open(tuned("/play/air-hockey", { goalsToWin: 15 }), PHONE);
  await playBegins(page);
  const { origin } = new URL(page.url());
  const [{ value: secret }] = await page.context().cookies();
  const { player } = await callApi({ origin, secret }, "GET", "players/me");
  const operator = { origin, secret: ADMIN_TOKEN };
  await callApi(operator, "PUT", `players/${player.id}/name`, { name: "Kind Name" }, "admin");
  await page.locator(".scoreboard", { hasText: "Kind Name" }).waitFor();
});
