import { Euler, Matrix4 } from "three";
import { afterEach, expect, test, vi } from "vitest";
import { attitudeOf, tiltFrom } from "../../../client/input/lean.ts";
import { leanOrStandIn } from "../../../client/input/stand-ins.ts";
import { Tilt } from "../../../client/input/tilt.ts";
import { padWith } from "../../../shared/sim/controls.ts";

const DEGREE = Math.PI / 180;

/** The `beta` and `gamma` of a phone raised `pitch` from flat, with its right edge dipped by `dip`. */
function reading(screenAngle, pitch, dip) {
  const held = new Matrix4().makeRotationY(dip * DEGREE)
    .multiply(new Matrix4().makeRotationX(pitch * DEGREE))
    .multiply(new Matrix4().makeRotationZ(screenAngle * DEGREE));
  const { x, y } = new Euler().setFromRotationMatrix(held, "ZXY");
  const [beta, gamma] = [x / DEGREE, y / DEGREE];
  // Browsers keep gamma within ±90°, and flip beta to make up for it.
  return Math.abs(gamma) > 90 ? [180 - beta, gamma - 180 * Math.sign(gamma)] : [beta, gamma];
}

test.each([0, 90, 180, 270])(
  "with the screen turned %i°, the lean is right from flat to past vertical",
  (angle) => {
    for (const pitch of [0, 30, 60, 85, 89.5, 90.5, 95, 130]) {
      for (const dip of [-25, -5, 0, 5, 25]) {
        expect(attitudeOf(...reading(angle, pitch, dip), angle))
          .toEqual({ dip: expect.closeTo(dip, 3), pitch: expect.closeTo(pitch, 3) });
      }
    }
  },
);

test("a steady hand is ignored, and sensitivity scales the rest", () => {
  expect([tiltFrom(1.5, 1), tiltFrom(11, 1), tiltFrom(-11, 2), tiltFrom(60, 0.5)]).toEqual([
    0,
    0.5,
    -1,
    1,
  ]);
});

afterEach(() => vi.unstubAllGlobals());

const signed = (angle) => angle === 270 ? -90 : angle;
/** What each kind of device says of a picture that is turned from its sensors' frame. */
const DEVICES = {
  "a phone": (angle) => ({ orientation: signed(angle), screen: { orientation: { angle } } }),
  "an iPad": (angle) => ({
    orientation: signed(angle),
    screen: { orientation: { angle: (angle + 90) % 360 } },
  }),
  "a laptop that folds": (angle) => ({ screen: { orientation: { angle } } }),
  "a phone with no screen.orientation": (angle) => ({ orientation: signed(angle), screen: {} }),
};

/** A device's sensor. `hold` gives its lean to one decimal place, as [x, y]. */
function phoneAt(angle, globalsAt = DEVICES["a phone"]) {
  function turn(to) {
    angle = to;
    for (const [name, value] of Object.entries(globalsAt(angle))) vi.stubGlobal(name, value);
  }
  turn(angle);
  let report;
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("addEventListener", (_, listener) => report = listener);
  const tilt = new Tilt(() => {}, new AbortController().signal);
  return {
    tilt,
    hold(pitch, dip) {
      const [beta, gamma] = reading(angle, pitch, dip);
      report({ beta, gamma });
      return Object.values(tilt.read(1)).map((axis) => Math.round(axis * 10) / 10 + 0);
    },
    turn,
  };
}

const POSITIONS = Object.keys(DEVICES).flatMap((device) =>
  [0, 90, 180, 270].map((angle) => [device, angle])
);

test.each(POSITIONS)("%s turned %i° leans on both axes from how it was held", (device, angle) => {
  for (const pitch of [0, 40, 88, 175]) {
    const { tilt, hold } = phoneAt(angle, DEVICES[device]);
    expect(tilt.read(1)).toBeNull();
    expect(hold(pitch, 0)).toEqual([0, 0]);
    expect(hold(pitch - 11, 0)).toEqual([0, 0.5]);
    expect(hold(pitch + 30, -11)).toEqual([-0.5, -1]);
  }
});

test("a browser that says nothing of its screen is taken to be upright", () => {
  expect(phoneAt(0, () => ({ screen: {} })).hold(40, 11)).toEqual([0.5, 0]);
});

test("a countdown levels forward and back only, and gives way to the player's own centre", () => {
  const { tilt, hold, turn } = phoneAt(0);
  hold(0, 0);
  hold(50, 11);
  tilt.settle();
  expect(hold(50, 11)).toEqual([0.5, 0]);

  hold(30, 11);
  tilt.recentre();
  hold(41, 0);
  tilt.settle();
  expect(hold(41, 0)).toEqual([-0.5, -0.5]);

  turn(90);
  expect(hold(41, 0)).toEqual([0, 0]);
});

const LEFT_DRAGS = {
  zones: [
    { area: "right", gesture: "tap" },
    { area: "left", gesture: "tap", withoutTilt: { gesture: "drag" } },
  ],
};
const TILTED = { tilt: 0.3, lean: { x: 0.3, y: -0.6 } };
const THUMBS = [{ half: "right", dx: -1, dy: 0 }, { half: "left", dx: 0.5, dy: 3 }];

test.each([
  ["tilt, whatever the thumbs do", { device: "touch", ...TILTED, pointers: THUMBS }, [0.3, -0.6]],
  ["the keys or a stick", { device: "gamepad", ...TILTED, stick: { x: -1, y: 1 } }, [-1, 1]],
  ["no tilt, on a tablet played by its keys", { device: "keyboard", ...TILTED }, [0, 0]],
  ["the thumb in the zone that drags", { device: "touch", pointers: THUMBS }, [0.5, 1]],
  ["no thumb elsewhere", { device: "touch", pointers: [THUMBS[0]] }, [0, 0]],
  ["no lifted thumb", { device: "touch", pointers: [{ ...THUMBS[1], lifted: true }] }, [0, 0]],
  ["no sensor that the game has not asked for", { device: "touch", lean: TILTED.lean }, [0, 0]],
])("a pad leans by %s", (_, pad, [x, y]) => {
  expect(leanOrStandIn(padWith(pad), LEFT_DRAGS)).toEqual({ x, y });
});

test("where no zone drags, the first thumb anywhere leans", () => {
  const pad = padWith({ device: "touch", pointers: THUMBS });
  expect(leanOrStandIn(pad, { zones: [] })).toEqual({ x: -1, y: 0 });
});
