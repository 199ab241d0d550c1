import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { primaryEvent } from "../../../client/net/scene-model.ts";
import { sceneEventSchema } from "../../../server/scenes/event-schema.ts";
import {
  button,
  field,
  image,
  list,
  scene,
  slider,
  text,
  toggle,
} from "../../../server/scenes/scene.ts";
import { Device } from "./device.ts";

function declare(handler = vi.fn()) {
  return scene("Everything", {
    title: text({ text: "Hello" }),
    photo: image({ picture: "/a.png", label: "Photo" }),
    go: button({ label: "Go", primary: true, onPress: handler }),
    sound: toggle({ label: "Sound", onChange: handler }),
    speed: slider({ label: "Speed", min: 0.5, max: 2, step: 0.1, onChange: handler }),
    name: field({ label: "Name", maxLength: 5, onChange: handler }),
    people: list({
      label: "People",
      items: ["Ann", "Bo", "Cy"].map((label) => button({ label, key: label })),
      onPress: handler,
    }),
  });
}

function enter() {
  const [device, handler] = [new Device(), vi.fn()];
  const declared = declare(handler);
  device.host.enter(declared);
  device.messages.length = 0;
  return { device, handler, declared, ...declared.elements };
}

const changesSent = (device) => device.messages.flatMap((message) => message.changes);

describe("sending", () => {
  test("an assignment sends only that change", () => {
    const { device, photo, people } = enter();
    photo.picture = "/b.png";
    people.items[1].enabled = false;
    expect(changesSent(device)).toEqual([
      { element: "photo", set: { picture: "/b.png" } },
      { element: "people", index: 1, set: { enabled: false } },
    ]);
  });

  test("assigning the value that is already there sends nothing", () => {
    const { device, title } = enter();
    title.text = "Hello";
    title.at = [...title.at];
    expect(device.messages).toEqual([]);
  });

  test("a list's new items are live, and its old ones are not", () => {
    const { device, people } = enter();
    const [old] = people.items;
    people.items = [button({ label: "Di" })];
    people.items[0].label = "Dot";
    old.label = "Gone";
    expect(device.messages).toHaveLength(2);
    expect(device.scene.elements.people.items.map(({ label }) => label)).toEqual(["Dot"]);
  });

  test("a scene that has been left sends nothing more", () => {
    const { device, title } = enter();
    device.host.leave();
    title.text = "Late";
    expect(device.messages).toEqual([{ type: "leave" }]);
    expect(device.scene).toBeNull();
  });

  test("showing a scene declared afresh sends its differences, and adopts its handlers", () => {
    const { device, handler } = enter();
    const newHandler = vi.fn();
    const again = declare(newHandler);
    again.elements.title.text = "Again";
    device.host.show(again);
    device.press("Go");
    expect(changesSent(device)).toEqual([{ element: "title", set: { text: "Again" } }]);
    expect([handler.mock.calls.length, newHandler.mock.calls.length]).toEqual([0, 1]);
  });

  test("showing a scene with other elements enters it", () => {
    const { device } = enter();
    device.host.show(scene("Everything", { title: button({ label: "Now a button" }) }));
    expect(device.messages.map(({ type }) => type)).toEqual(["enter"]);
  });

  test("after any assignments, the device holds what a reconnecting one is sent", () => {
    const edits = [
      ({ title }, n) => title.text = `Text ${n}`,
      ({ go }, n) => go.visible = n % 2 === 0,
      ({ photo }, n) => photo.at = [n, n, 100, 100],
      ({ people }, n) => people.items = people.items.toSpliced(n, 1),
      ({ people }, n) => people.items = people.items.toSpliced(n, 0, toggle({ label: `T${n}` })),
      ({ people }) => people.items = people.items.toReversed(),
      ({ people }, n) => people.items[n] && (people.items[n].visible = !people.items[n].visible),
      ({ people }, n) => people.items[n] && (people.items[n].label += "!"),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(4)), { maxLength: 20 });
    const property = fc.property(steps, (script) => {
      const { device, declared } = enter();
      for (const [edit, n] of script) edit(declared.elements, n);
      const followed = device.scene;
      const fresh = new Device();
      fresh.host.enter(declared);
      expect(followed.elements).toEqual(fresh.scene.elements);
      device.scene = null;
      device.host.resend();
      expect(device.scene).toEqual(followed);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("events", () => {
  test("a press calls its handler, with the index for a list item", () => {
    const { device, handler } = enter();
    device.press("Go");
    device.press("Cy");
    expect(handler.mock.calls).toEqual([[], [2]]);
  });

  test("an edit reaches the element, its handler and the device", () => {
    const { device, handler, speed } = enter();
    device.edit("Sound", true);
    device.edit("Speed", 1.23);
    device.edit("Name", "<b>");
    expect(handler.mock.calls).toEqual([[true], [1.2], ["<b>"]]);
    expect([speed.value, device.item("Speed").value]).toEqual([1.2, 1.2]);
  });

  test("a disabled or hidden element does nothing", () => {
    const { device, handler, go, sound, people } = enter();
    const presses = ["Go", "Ann"].map((label) => device.find(label).event);
    go.visible = sound.enabled = people.items[0].enabled = false;
    presses.forEach((event) => device.send(event));
    device.edit("Sound", true);
    expect(handler).not.toHaveBeenCalled();
    expect(sound.value).toBe(false);
  });

  test("a press on a scene that has been left does nothing, even once it is entered again", () => {
    const { device, handler, declared } = enter();
    const { event } = device.find("Go");
    device.host.leave();
    device.send(event);
    device.host.enter(declared);
    device.send(event);
    expect(handler).not.toHaveBeenCalled();
  });

  test("a press on someone else's scene does nothing", () => {
    const [mine, theirs] = [enter(), enter()];
    mine.device.send(theirs.device.find("Go").event);
    expect(mine.handler).not.toHaveBeenCalled();
    expect(theirs.handler).not.toHaveBeenCalled();
  });

  test("a press does not land on the item that has taken its place", () => {
    const { device, handler, people } = enter();
    const { event } = device.find("Bo");
    people.items = people.items.slice(1);
    device.send(event);
    expect(handler).not.toHaveBeenCalled();
  });

  test.each([
    { element: "nothing" },
    { element: "__proto__" },
    { element: "title", value: "Defaced" },
    { element: "go", index: 0 },
    { element: "go", value: true },
    { element: "sound" },
    { element: "sound", value: 1 },
    { element: "speed", value: 2.01 },
    { element: "speed", value: 0.4 },
    { element: "speed", value: "1" },
    { element: "name", value: "Sixsix" },
    { element: "name", value: 5 },
    { element: "people" },
    { element: "people", index: 3 },
    { element: "people", index: 0, key: "Ann", value: 1 },
  ])("%j does not suit its element, and does nothing", (event) => {
    const { device, handler } = enter();
    device.send({ id: device.scene.id, ...event });
    expect(handler).not.toHaveBeenCalled();
    expect(device.messages).toEqual([]);
  });

  test.each([
    { index: -1 },
    { index: 0.5 },
    { value: NaN },
    { value: {} },
    { value: "x".repeat(501) },
    { extra: 1 },
  ])("the schema refuses malformed event %#", (fault) => {
    expect(sceneEventSchema.safeParse({ id: "a", element: "b", ...fault }).success).toBe(false);
  });

  test("the one button presses the primary button, while that is enabled", () => {
    const { device, handler, go } = enter();
    device.send(primaryEvent(device.scene));
    expect(handler).toHaveBeenCalledOnce();
    go.enabled = false;
    expect(primaryEvent(device.scene)).toBeNull();
  });
});

test("a field longer than the wire allows is refused where it is declared", () => {
  expect(() => field({ label: "Essay", maxLength: 501 })).toThrow(/"Essay".*500/);
});
