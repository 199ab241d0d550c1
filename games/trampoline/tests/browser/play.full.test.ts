import { formatScore, tuningFrom } from "fieldhouse/rules";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Predictor } from "../../../../client/net/predictor.ts";
import { RoomSocket } from "../../../../client/net/room-socket.ts";
import {
  fingersOf,
  phase,
  PHONE,
  playBegins,
  press,
  roomCode,
  tuned,
  useArcade,
} from "../../../../tests/browser/harness.ts";
import { arrowAt } from "../../rules/dance.ts";
import { DIRECTIONS } from "../../rules/directions.ts";
import { forecast } from "../../rules/forecast.ts";
import { trampoline } from "../../rules/game.ts";
import { HALF_WIDTH, LANDING_HEIGHT } from "../../rules/lane.ts";

const arcade = useArcade();
const tuning = tuningFrom(trampoline.tuning);
/** Early in the window, allowing for how far a spectator is behind. */
const RELEASE_TICKS = 22;
const [TOUCH_Y, PULL_PX, SWIPE_PX] = [520, 120, 70];

/**
 * The player's eyes: the server's own account of the run, as a spectator gets it. A page that is
 * drawn in software shows too few frames to time a release by.
 */
async function watch(page) {
  const key = () => randomBytes(32).toString("hex");
  const caller = { origin: arcade.server.url, secret: key() };
  const socket = new RoomSocket(caller, await roomCode(page), {
    role: "spectator",
    deviceKey: key(),
  });
  onTestFinished(() => socket.close());
  const { client } = socket;
  return async function until(seen) {
    for (;; await sleep(4)) {
      if (client.match.value && !client.predictor) {
        client.watch(new Predictor(trampoline, client.match.value.setup));
      }
      const act = client.predict()?.state.acts[0];
      if (act && seen(act)) return act;
      expect(act?.performer.phase, "the performer was dropped").not.toBe("fallen");
    }
  };
}

const landingOf = ({ performer }) => forecast(performer, LANDING_HEIGHT, tuning);

const isTimeToLetGo = (act) => act.bed.charge > 0.6 && landingOf(act).ticks <= RELEASE_TICKS;

async function playerAt(page, surface = "[data-surface]") {
  const until = await watch(page);
  const fingers = await fingersOf(page);
  const lane = await page.locator(surface).boundingBox();
  const middle = lane.x + lane.width / 2;
  const under = (x) => middle + x / HALF_WIDTH * lane.width / 2;
  return {
    until,
    /** Gets under the performer, charges, and lets go as they come down. */
    async launch() {
      await fingers.down({ x: middle, y: TOUCH_Y });
      let act;
      let now;
      do {
        act = await until(({ performer }) => performer.phase === "flying");
        await fingers.move({ x: under(landingOf(act).x), y: TOUCH_Y + PULL_PX });
        now = await until((seen) => seen.landTick > act.landTick || isTimeToLetGo(seen));
      } while (now.landTick > act.landTick);
      await fingers.up();
      await until(({ counts }) => counts.landings > act.counts.landings);
    },
    async swipe(direction) {
      const angle = direction * Math.PI / 4;
      const [dx, dy] = [SWIPE_PX * Math.cos(angle), -SWIPE_PX * Math.sin(angle)];
      const from = { x: middle + 100, y: TOUCH_Y };
      await Promise.all([
        fingers.down(from),
        fingers.move({ x: from.x + dx, y: from.y + dy }),
        fingers.up(),
      ]);
    },
    async slideTo(x) {
      await fingers.down({ x: middle, y: TOUCH_Y });
      await fingers.move({ x: under(x), y: TOUCH_Y });
      await fingers.up();
    },
  };
}

/** A release can be late on a busy machine, and then the next bounce is another chance. */
async function reachDance({ launch, until }) {
  for (;;) {
    await launch();
    const act = await until(({ performer }) => performer.phase === "dancing" || performer.vy < 0);
    if (act.performer.phase === "dancing") return act;
  }
}

test("touch alone charges, launches, dances, misses a swipe, falls and reaches the leaderboard", async () => {
  const page = await arcade.open("/play/trampoline?mode=daily", PHONE);
  const player = await playerAt(page);
  const act = await reachDance(player);
  expect(act.power).toBeGreaterThan(0.6);

  const { arrows, lesson } = await page.waitForFunction(() => {
    const names = [...document.querySelectorAll(".arrows svg")].map((arrow) => arrow.ariaLabel);
    return names.length > 0 &&
      { arrows: names, lesson: document.querySelector(".lesson").textContent };
  }).then((handle) => handle.jsonValue());
  expect(lesson).toBe("Swipe the way the big arrow points");
  const [first, second] = arrows.map((name) => DIRECTIONS.indexOf(name));
  await player.swipe(first);
  const danced = await player.until(({ dance }) => dance.matched === 1);
  expect(danced.score).toBeGreaterThan(act.score);
  await player.swipe((second + 4) % 8);
  const missed = await player.until(({ counts }) => counts.misses === 1);
  expect(missed).toMatchObject({ streak: 0, score: danced.score, bed: { x: act.bed.x } });

  const falling = await player.until(({ performer }) => performer.phase === "flying");
  await player.slideTo(landingOf(falling).x > 0 ? -3.4 : 3.4);
  const { score } = await player.until(({ performer }) => performer.phase === "fallen");

  await phase(page, "result");
  await page.getByRole("heading", { name: "A personal best!" }).waitFor();
  const [board] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Leaderboard" }).tap(),
  ]);
  expect(await board.textContent(".records-entry.own .records-figure b")).toBe(
    formatScore(score, "points"),
  );
  await board.close();

  await page.getByRole("button", { name: /Rematch|again/ }).tap();
  await page.getByText(`Best today ${score}`).waitFor();
  await page.getByText("Now pull your finger down to charge").waitFor();
});

/** Too wide to miss, with a long dance, so that these tests are about the controls alone. */
const FORGIVING = {
  startWidth: 5,
  endWidth: 5,
  steepestAngle: 10,
  windowSeconds: 1,
  launchSpeed: 45,
  topSpeed: 45,
};

async function danceThree({ until, swipe }, { dance }) {
  for (const place of [0, 1, 2]) {
    await sleep(150);
    await swipe(arrowAt(dance, place));
    await until((act) => act.dance.matched === place + 1);
  }
}

test("a party phone launches and dances on a TV", async () => {
  const tv = await arcade.open(tuned("/party/trampoline", FORGIVING));
  const phone = await arcade.open(`/${await roomCode(tv)}?pad=1`, PHONE);
  await press(phone, "Start now");
  const player = await playerAt(phone, "[data-controls]");
  const act = await reachDance(player);
  await phone.getByText("Swipe the arrows").first().waitFor();
  await danceThree(player, act);
});

test("a keyboard steers, launches and dances", async () => {
  const page = await arcade.open(tuned("/play/trampoline", FORGIVING));
  const { keyboard } = page;
  const until = await watch(page);
  await playBegins(page);
  const player = {
    until,
    async launch() {
      await keyboard.down("Space");
      const act = await until((now) => now.bed.charge === 1 && landingOf(now).ticks < 45);
      await keyboard.up("Space");
      await until(({ counts }) => counts.landings > act.counts.landings);
    },
    swipe: (direction) => keyboard.press(DIRECTIONS[direction] === "up" ? "ArrowUp" : "KeyS"),
  };
  await danceThree(player, await reachDance(player));
  const { bed } = await until(({ performer }) => performer.phase === "flying");
  expect(bed.x).toBe(0);
  await keyboard.down("ArrowLeft");
  await until((act) => act.bed.x < -1);
});
