/** A device's copy of its scene. There is no DOM here, so headless clients use it too. */

import type {
  ElementView,
  ItemView,
  SceneChange,
  SceneEvent,
  SceneMessage,
  SceneView,
  Target,
} from "../../shared/protocol/scene.ts";

export function applySceneMessage(
  current: SceneView | null,
  message: SceneMessage,
): SceneView | null {
  switch (message.type) {
    case "enter":
      return message.scene;
    case "leave":
      return null;
    case "change":
      return current?.id === message.id ? message.changes.reduce(applyChange, current) : current;
  }
}

function applyChange(scene: SceneView, { element, index, set }: SceneChange): SceneView {
  const was = scene.elements[element];
  const now: ElementView = was.kind === "list" && index !== undefined
    ? { ...was, items: was.items.map((item, at) => at === index ? { ...item, ...set } : item) }
    : { ...was, ...set };
  return { ...scene, elements: { ...scene.elements, [element]: now } };
}

/** The event that presses `item`. Add a `value` to edit it instead. */
export function eventFor(scene: SceneView, target: Target, item: ItemView): SceneEvent {
  return { id: scene.id, ...target, ...(item.key ? { key: item.key } : {}) };
}

/** Everything that the scene shows, lists unpacked, each with the event that presses it. */
export function itemsOf(scene: SceneView): { item: ItemView; event: SceneEvent }[] {
  return Object.entries(scene.elements).flatMap(([element, view]) => {
    if (!view.visible) return [];
    if (view.kind !== "list") return [{ item: view, event: eventFor(scene, { element }, view) }];
    return view.items.map((item, index) => (
      { item, event: eventFor(scene, { element, index }, item) }
    ));
  });
}

/** The press of the scene's primary button; null if it has none that is enabled. */
export function primaryEvent(scene: SceneView | null): SceneEvent | null {
  const found = scene &&
    itemsOf(scene).find(({ item }) => item.kind === "button" && item.primary && item.enabled);
  return found?.event ?? null;
}
