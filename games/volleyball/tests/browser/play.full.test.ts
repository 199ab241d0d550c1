import { randomBytes } from "node:crypto";
import { expect, it, onTestFinished } from "vitest";
import { Predictor } from "../../../../client/net/predictor.ts";
import { RoomSocket } from "../../../../client/net/room-socket.ts";
import {
  fingersOf,
  phase,
  PHONE_SIDEWAYS,
  playBegins,
  roomCode,
  tuned,
  useArcade,
} from "../../../../tests/browser/harness.ts";
import { volleyball } from "../../rules/game.ts";

const arcade = useArcade();
const PATIENTLY = { timeout: 30_000 };
const LONG_MATCH = tuned("/play/volleyball?bots=easy", { pointsToWin: 21 });

/** Joins a page's room to watch, and returns a way to expect things of its player on the server. */
async function watchPlayer(page) {
  await playBegins(page);
  const key = () => randomBytes(32).toString("hex");
  const caller = { origin: arcade.server.url, secret: key() };
  const socket = new RoomSocket(caller, await roomCode(page), {
    deviceKey: key(),
    role: "spectator",
  });
  onTestFinished(() => socket.close());
  const { client } = socket;
  await expect.poll(() => client.match.value, PATIENTLY).not.toBeNull();
  client.watch(new Predictor(volleyball, client.match.value.setup));
  return (read) =>
    expect.poll(() => {
      const picture = client.predict();
      return picture && read({ ...picture.confirmed.players[0], ...picture.inputs[0] });
    }, PATIENTLY);
}

it("a keyboard runs, jumps and swings", async () => {
  const page = await arcade.open(LONG_MATCH);
  const expectPlayer = await watchPlayer(page);
  await page.keyboard.down("KeyD");
  await expectPlayer(({ x }) => x).toBeGreaterThan(-1);
  await page.keyboard.press("KeyW");
  await expectPlayer(({ jumps }) => jumps).toBe(1);
  await page.keyboard.down("Space");
  await expectPlayer(({ swing, aimX }) => [swing, aimX]).toEqual([true, 0.5]);
});

it("a phone with no tilt runs by one thumb while the other swipes", async () => {
  const page = await arcade.open(LONG_MATCH, PHONE_SIDEWAYS);
  const expectPlayer = await watchPlayer(page);
  const fingers = await fingersOf(page);
  const left = { id: 0, x: 120, y: 250 };
  await fingers.down({ ...left, x: 220 });
  await fingers.move(left);
  await fingers.down(left, { id: 1, x: 650, y: 280 });
  await fingers.move(left, { id: 1, x: 650, y: 200 });
  await expectPlayer(({ x }) => x).toBeLessThan(-7);
  await expectPlayer((player) => player).toMatchObject({
    move: -1,
    swing: true,
    aimY: 1,
    jumps: 0,
  });
});

it("a phone with tilt runs by it, and jumps as a thumb lands", async () => {
  const page = await arcade.open(LONG_MATCH, {
    ...PHONE_SIDEWAYS,
    viewport: { width: 390, height: 600 },
  });
  const expectPlayer = await watchPlayer(page);
  await page.evaluate(() =>
    dispatchEvent(new DeviceOrientationEvent("deviceorientation", { beta: 30, gamma: 35 }))
  );
  await expectPlayer(({ x }) => x).toBeGreaterThan(-1);
  await (await fingersOf(page)).down({ id: 0, x: 80, y: 420 });
  await expectPlayer(({ jumps }) => jumps).toBe(1);
});

it.each(volleyball.card.options.stage.choices)(
  "a point is played out on $label",
  async ({ id }) => {
    const page = await arcade.open(
      tuned(`/play/volleyball?bots=hard&stage=${id}`, { pointsToWin: 1 }),
    );
    await phase(page, "result");
    const scores = async () => (await page.locator(".hud .score").allTextContents()).toSorted();
    await expect.poll(scores, PATIENTLY).toEqual(["0", "1"]);
  },
);
