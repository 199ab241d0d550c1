/** Turns live elements into what a device is sent: whole at first, then as differences. */

import { isDeepStrictEqual } from "node:util";
import type {
  ElementView,
  ItemView,
  ListView,
  SceneChange,
  SceneView,
  Target,
} from "../../shared/protocol/scene.ts";
import type { Element, Item, List, Scene } from "./scene.ts";
import { unwatched } from "./watch.ts";

type Elements = SceneView["elements"];

/** The items that the device is shown, which are what its indexes count. */
export function shownItems(list: List): Item[] {
  return list.items.filter((item) => item.visible);
}

export function describe(scene: Scene): Elements {
  return Object.fromEntries(
    Object.entries(scene.elements).map(([name, element]) => [name, describeElement(element)]),
  );
}

function describeElement(element: Element): ElementView {
  if (element.kind !== "list") return withoutHandlers(element);
  return { ...withoutHandlers(element), items: shownItems(element).map(describeItem) };
}

function describeItem(item: Item): ItemView {
  const { at: _at, anchors: _anchors, scale: _scale, visible: _visible, ...view } = withoutHandlers(
    item,
  );
  return view;
}

function withoutHandlers<Of extends object>(element: Of): Of {
  const plain = unwatched(element);
  const data = {} as Of;
  for (const name in plain) if (typeof plain[name] !== "function") data[name] = plain[name];
  return data;
}

/** Whether `findChanges` can get from one to the other. */
export function haveSameShape(before: Elements, after: Elements): boolean {
  const shape = (elements: Elements): string[][] =>
    Object.entries(elements).map(([name, { kind }]) => [name, kind]);
  return isDeepStrictEqual(shape(before), shape(after));
}

export function findChanges(before: Elements, after: Elements): SceneChange[] {
  return Object.entries(after).flatMap(([element, now]) => {
    const was = before[element];
    if (was.kind !== "list" || now.kind !== "list" || !haveSameItems(was, now)) {
      return compare({ element }, was, now);
    }
    return [
      ...compare({ element }, was, { ...now, items: was.items }),
      ...now.items.flatMap((item, index) => compare({ element, index }, was.items[index], item)),
    ];
  });
}

function haveSameItems(was: ListView, now: ListView): boolean {
  return was.items.length === now.items.length &&
    was.items.every((item, index) => item.kind === now.items[index].kind);
}

function compare(target: Target, was: object, now: object): SceneChange[] {
  const changed = Object.entries(now)
    .filter(([property, value]) => !isDeepStrictEqual(Reflect.get(was, property), value));
  return changed.length > 0 ? [{ ...target, set: Object.fromEntries(changed) }] : [];
}
