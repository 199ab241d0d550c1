import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { Predictor } from "../../../../client/net/predictor.ts";
import { RoomSocket } from "../../../../client/net/room-socket.ts";
import {
  fingersOf,
  PHONE,
  playBegins,
  press,
  roomCode,
  tuned,
  useArcade,
} from "../../../../tests/browser/harness.ts";
import { flightTicks } from "../../rules/duel/pitch.ts";
import { SWING_TICKS } from "../../rules/duel/swing.ts";
import { baseball } from "../../rules/game.ts";
import { BEST_HOLD_MS } from "../../rules/input.ts";

const arcade = useArcade();
const LAPTOP = { viewport: { width: 640, height: 360 } };
/** Slow, straight pitches and a forgiving bat, since a test's hands are clumsy. */
const GENTLE = { pitchSpeed: 0.5, wildness: 0, swingWindow: 0.2, sweetSpot: 3, pitchClock: 60 };
/** About how far behind the players a spectator watches. */
const SPECTATOR_TICKS = 14;
const MIDDLE = { id: 0, x: PHONE.viewport.width / 2, y: PHONE.viewport.height / 2 };

/** Joins to watch. Returns a function that waits for the state to pass a test, and gives it. */
async function spectate(code) {
  const key = () => randomBytes(32).toString("hex");
  const caller = { origin: arcade.server.url, secret: key() };
  const socket = new RoomSocket(caller, code, { deviceKey: key(), role: "spectator" });
  onTestFinished(() => socket.close());
  const { client } = socket;
  await expect.poll(() => client.match.value, { timeout: 30_000 }).not.toBeNull();
  client.watch(new Predictor(baseball, client.match.value.setup));
  return async (passes) => {
    const state = () => client.predict()?.state;
    await expect.poll(() => Boolean(state() && passes(state())), { timeout: 30_000, interval: 10 })
      .toBe(true);
    return structuredClone(state());
  };
}

function keyboardPlayer(page) {
  return {
    swing: () => page.keyboard.press("Space"),
    pitch: () => page.keyboard.press("Space", { delay: BEST_HOLD_MS }),
  };
}

async function phonePlayer(page) {
  const fingers = await fingersOf(page);
  async function flick() {
    await fingers.down(MIDDLE);
    await fingers.move({ ...MIDDLE, y: MIDDLE.y - 90 });
    await fingers.up();
  }
  return {
    swing: flick,
    async pitch() {
      await press(page, /^Curve/);
      await page.locator(".scene").waitFor({ state: "detached" });
      await flick();
    },
  };
}

/** The batter swings until the bat meets a ball, then watches strikes go by. */
async function playHalf(until, pitcher, batter) {
  const { book: { batting }, play: { count } } = await until(({ phase }) => phase === "ready");
  const types = new Set();
  for (;;) {
    const state = await until(({ phase }) => phase === "ready" || phase === "change");
    if (state.book.batting !== batting) return { types, hits: state.play.count - count };
    await pitcher.pitch();
    const { pitch } = await until(({ phase }) => phase === "pitch");
    types.add(pitch.type);
    if (state.play.count === count) {
      const start = flightTicks(pitch) - SWING_TICKS - SPECTATOR_TICKS;
      await until(({ phase, timer }) => phase !== "pitch" || timer >= start);
      await batter.swing();
    }
    await until(({ call }) => call.count > state.call.count);
  }
}

test("two people play an inning, one by keyboard and one by phone", async () => {
  const laptop = await arcade.open(tuned("/party/baseball", { ...GENTLE, breather: 0 }), LAPTOP);
  const code = await roomCode(laptop);
  await press(laptop, "Add a player on this keyboard");
  const phone = await arcade.open(`/${code}?pad=1`, PHONE);
  await press(phone, "Ready");
  await press(laptop, "Ready");
  await playBegins(laptop);
  const until = await spectate(code);
  const [visitor, host] = [keyboardPlayer(laptop), await phonePlayer(phone)];

  const top = await playHalf(until, host, visitor);
  expect(top).toEqual({ types: new Set(["curve"]), hits: 1 });
  expect(await laptop.getByText("Choose your pitch").count()).toBe(0);
  const bottom = await playHalf(until, visitor, host);
  expect(bottom.hits).toBe(1);
  await phone.getByText(/▲2 · 0–0 · 0 out/).waitFor({ state: "attached" });

  await press(laptop, "Dugout");
  await press(laptop, /^Pinch-hit/);
  const before = await until(({ timeOut, phase }) => timeOut > 0 && phase === "ready");
  await press(laptop, /Contact \d+ · Power/);
  await until(({ book }) => book.clubs[0].used !== before.book.clubs[0].used);
});
