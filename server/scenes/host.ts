import { randomUUID } from "node:crypto";
import type { SceneEvent, SceneMessage, SceneView } from "../../shared/protocol/scene.ts";
import { describe, findChanges, haveSameShape, shownItems } from "./changes.ts";
import type { Field, Item, Scene, Slider, Toggle } from "./scene.ts";
import { watch } from "./watch.ts";

interface Showing {
  scene: Scene;
  /** What the device has been told. */
  view: SceneView;
  stopWatching(): void;
}

/** Keeps one player's device in step with the scene that they are in, and runs its handlers. */
export class SceneHost {
  readonly #send: (message: SceneMessage) => void;
  #showing: Showing | null = null;

  constructor(send: (message: SceneMessage) => void) {
    this.#send = send;
  }

  /** Sends the whole scene. Events still on their way from the one before do nothing. */
  enter(scene: Scene): void {
    this.#adopt(scene, { id: randomUUID(), name: scene.name, elements: describe(scene) });
    this.resend();
  }

  /**
   * For a scene that is declared afresh whenever its data changes. If the current scene has the
   * same name and elements, only the differences are sent; otherwise this enters it.
   */
  show(scene: Scene): void {
    const before = this.#showing?.view;
    const elements = describe(scene);
    if (before?.name !== scene.name || !haveSameShape(before.elements, elements)) {
      return this.enter(scene);
    }
    this.#adopt(scene, { ...before, elements });
    const changes = findChanges(before.elements, elements);
    if (changes.length > 0) this.#send({ type: "change", id: before.id, changes });
  }

  leave(): void {
    if (!this.#showing) return;
    this.#showing.stopWatching();
    this.#showing = null;
    this.resend();
  }

  /** Sends the scene as it now stands, for a device that has reconnected. */
  resend(): void {
    this.#send(this.#showing ? { type: "enter", scene: this.#showing.view } : { type: "leave" });
  }

  /** Does nothing unless the event fits an enabled element that this player is shown. */
  handle(event: SceneEvent): void {
    if (this.#showing?.view.id !== event.id) return;
    const { elements } = this.#showing.scene;
    if (!Object.hasOwn(elements, event.element)) return;
    const element = elements[event.element];
    if (!element.visible) return;

    if (element.kind !== "list") {
      if (event.index === undefined) operate(element, event.value);
    } else if (event.index !== undefined) {
      const item: Item | undefined = shownItems(element)[event.index];
      if (item?.key !== (event.key ?? "")) return;
      if (operate(item, event.value) && item.kind === "button") element.onPress?.(event.index);
    }
  }

  #adopt(scene: Scene, view: SceneView): void {
    this.#showing?.stopWatching();
    const live = Object.values(scene.elements)
      .flatMap((element) => element.kind === "list" ? [element, ...element.items] : [element]);
    this.#showing = { scene, view, stopWatching: watch(live, () => this.show(scene)) };
  }
}

/** Presses or edits an element, and says whether it could. */
function operate(item: Item, value: SceneEvent["value"]): boolean {
  if (item.kind === "text" || item.kind === "image" || !item.enabled) return false;
  switch (item.kind) {
    case "button":
      if (value === undefined) item.onPress?.();
      return value === undefined;
    case "toggle":
      return typeof value === "boolean" && edit(item, value);
    case "slider":
      return typeof value === "number" && value >= item.min && value <= item.max &&
        edit(item, snapToStep(item, value));
    case "field":
      return typeof value === "string" && value.length <= item.maxLength && edit(item, value);
  }
}

function edit<Value extends (Toggle | Slider | Field)["value"]>(
  item: { value: Value; onChange?(value: Value): void },
  value: Value,
): true {
  item.value = value;
  item.onChange?.(value);
  return true;
}

function snapToStep({ min, max, step }: Slider, value: number): number {
  const snapped = min + Math.round((value - min) / step) * step;
  // Twelve digits drop the binary dust of sums such as 0.5 + 7 × 0.1.
  return Math.min(max, Number(snapped.toPrecision(12)));
}
