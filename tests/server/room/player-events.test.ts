import { expect, test } from "vitest";
import { PlayerNews } from "../../../server/records/players/news.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

function atTheNameField() {
  const room = new VirtualRoom("air-hockey");
  const ann = room.join("Ann");
  ann.press(/^Ann$/);
  function type(value, { event } = ann.button(/^Name$/)) {
    ann.client.send(Up.scene, [ann.person.id, "menu", { ...event, value }]);
    room.run(0.3);
  }
  return { room, ann, type };
}

test("a name is tidied; a refused one says why, and puts back the name from before", () => {
  const { room, ann, type } = atTheNameField();
  const advice = () => ann.client.sceneOf(ann.person.id).scene.elements.advice;
  type("  Annie  ");
  type(" ");
  expect(room.updates).toEqual([["Ann", { name: "Annie" }], ["Ann", { name: "Ann" }]]);
  expect([advice().text, ann.button(/^Name$/).item.value]).toEqual(["Type a name first.", " "]);
  type("Anna");
  expect(advice().style).toBe("note");
});

test("keys typed into a name field that was open during a rename do not undo it", () => {
  const { room, ann, type } = atTheNameField();
  const stale = ann.button(/^Name$/);
  room.rename("Ann", "Polite");
  type("Anne", stale);
  type("Annet", stale);
  expect([ann.person.name, ann.button(/^Name$/).item.value]).toEqual(["Polite", "Polite"]);
  expect(room.updates).toEqual([]);
});

test("after a rename, a refused name falls back on the new name, and typing works on", () => {
  const { room, ann, type } = atTheNameField();
  room.rename("Ann", "Polite");
  room.run(0.3);
  type("");
  expect(ann.person.name).toBe("Polite");
  const field = ann.button(/^Name$/);
  for (const typed of ["P", "Pa", "Pat"]) type(typed, field);
  expect(ann.person.name).toBe("Pat");
});

test("a deleted player leaves the room, and their name leaves its match and its save", () => {
  const room = new VirtualRoom("air-hockey");
  const [ann, bob] = [room.join("Ann"), room.join("Bob")];
  room.rename("Ann", "Secret Name");
  room.start();
  room.loop.dispatch({ type: "playerChanged", change: { type: "deleted", playerId: "Ann" } });
  room.run(0.3);
  expect(ann.goodbye.message).toContain("deleted your data");
  expect(bob.client.match.value.labels.map(({ name }) => name)).toEqual(["Former player", "Bob"]);
  expect(room.save().saved).not.toContain("Secret Name");
});

test("news is heard once on each server, and is repeated for someone who was on their way in", () => {
  const subscribers = [];
  const presence = {
    subscribe: (_, subscriber) => subscribers.push(subscriber),
    publish: (_, message) => subscribers.forEach((subscriber) => subscriber(message)),
  };
  const [here, there] = [new PlayerNews(presence), new PlayerNews(presence)];
  const heard = [];
  const stop = here.listen(({ type }) => heard.push(`here: ${type}`));
  there.listen(({ type }) => heard.push(`there: ${type}`));
  here.announce({ type: "banned", playerId: "Ann" });
  stop();
  here.announce({ type: "pardoned", playerId: "Ann" });
  for (const id of ["Ann", "Bob"]) there.repeat(id, ({ type }) => heard.push(`${id}: ${type}`));
  expect(heard).toEqual(["here: banned", "there: banned", "there: pardoned", "Ann: pardoned"]);
});
