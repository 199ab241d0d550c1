/**
 * The words that a scene is declared in. Each function returns a live element: assign to one of
 * its properties, and the device that shows it follows. See docs/scenes.md.
 */

import {
  type ButtonView,
  DESIGN_HEIGHT,
  DESIGN_WIDTH,
  type Face,
  type FieldView,
  type ImageView,
  type ListView,
  MAX_FIELD_LENGTH,
  type Placement,
  type SliderView,
  type TextView,
  type ToggleView,
} from "../../shared/protocol/scene.ts";
import { watchable } from "./watch.ts";

/** A list lays out its own items, so their placement is not used. */
type Live<View> = View & Placement & { key: string };
interface Editable<Value> {
  /** Called once `value` holds what the player chose. */
  onChange?(value: Value): void;
}

export type Text = Live<TextView>;
export type Image = Live<ImageView>;
export type Button = Live<ButtonView> & { onPress?(): void };
export type Toggle = Live<ToggleView> & Editable<boolean>;
export type Slider = Live<SliderView> & Editable<number>;
export type Field = Live<FieldView> & Editable<string>;
export type Item = Text | Image | Button | Toggle | Slider | Field;

export interface List<Of extends Item = Item> extends Omit<ListView, "items">, Placement {
  /** Assign a new array to add, remove or reorder. */
  items: readonly Of[];
  /** Called when one of its buttons is pressed, after that button's own handler. */
  onPress?(index: number): void;
}

export type Element = Item | List;

export interface Scene<Elements extends Record<string, Element> = Record<string, Element>> {
  /** What screen readers call it. */
  readonly name: string;
  /** In reading order, which is also their order down an upright screen. */
  readonly elements: Readonly<Elements>;
}

/** An element's properties, of which only the `Needed` ones have no default. */
type Declared<Of, Needed extends keyof Of> = Partial<Omit<Of, "kind">> & Pick<Of, Needed>;

const PLACEMENT: Placement = {
  at: [0, 0, DESIGN_WIDTH, DESIGN_HEIGHT],
  anchors: [],
  scale: "stretch",
  visible: true,
};
const ITEM = { ...PLACEMENT, key: "" };
const CONTROL = { ...ITEM, enabled: true };
const FACE: Face = { picture: "", label: "", hideLabel: false, detail: "", badge: "", tint: "" };

export function scene<Elements extends Record<string, Element>>(
  name: string,
  elements: Elements,
): Scene<Elements> {
  return { name, elements };
}

export function text(declared: Declared<Text, "text">): Text {
  return create<Text>({ ...ITEM, kind: "text", style: "body", align: "center" }, declared);
}

/** Its label is read out, and is shown as a caption if `hideLabel` is false. */
export function image(declared: Declared<Image, "picture" | "label">): Image {
  const defaults = { ...ITEM, ...FACE, kind: "image", scale: "fit", hideLabel: true } as const;
  return create<Image>(defaults, declared);
}

export function button(declared: Declared<Button, "label">): Button {
  const defaults = {
    ...CONTROL,
    ...FACE,
    kind: "button",
    primary: false,
    back: false,
    repeats: false,
    selected: null,
  } as const;
  return create<Button>(defaults, declared);
}

export function toggle(declared: Declared<Toggle, "label">): Toggle {
  return create<Toggle>({ ...CONTROL, kind: "toggle", value: false }, declared);
}

export function slider(declared: Declared<Slider, "label" | "min" | "max">): Slider {
  const defaults = { ...CONTROL, kind: "slider", value: declared.min, step: 1, unit: "" } as const;
  return create<Slider>(defaults, declared);
}

export function field(declared: Declared<Field, "label">): Field {
  const made = create<Field>({ ...CONTROL, kind: "field", value: "", maxLength: 100 }, declared);
  if (made.maxLength > MAX_FIELD_LENGTH) {
    throw new RangeError(`"${made.label}" may have a maxLength of ${MAX_FIELD_LENGTH} at most.`);
  }
  return made;
}

export function list<Of extends Item>(declared: Declared<List<Of>, "label" | "items">): List<Of> {
  const defaults = { ...PLACEMENT, kind: "list", columns: 1, rows: 1, uprightColumns: 0 } as const;
  return create<List<Of>>(defaults, declared);
}

/** Fills in `defaults`, a new object. A property that is declared as undefined keeps its default. */
function create<Of extends object>(defaults: Partial<Of>, declared: object): Of {
  for (const [name, value] of Object.entries(declared)) {
    if (value !== undefined) defaults[name as keyof Of] = value;
  }
  return watchable(defaults as Of);
}
