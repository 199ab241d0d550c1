/** What passes between a scene on the server and the one device that shows it. */

export const DESIGN_WIDTH = 1920;
export const DESIGN_HEIGHT = 1080;

/** In design units, from the top left corner. */
export type Box = readonly [x: number, y: number, width: number, height: number];
export type Edge = "top" | "right" | "bottom" | "left";
export type ScaleMode = "fit" | "cover" | "stretch";

export interface Placement {
  at: Box;
  /** The screen edges that it keeps its distance from. Opposite ones make it span the gap. */
  anchors: readonly Edge[];
  /** How its size follows a screen that is not 16:9. */
  scale: ScaleMode;
  visible: boolean;
}

/** An SVG document, the path of an image on this server, or "" for none. */
export type Picture = string;

/** What pictures and buttons have in common. */
export interface Face {
  picture: Picture;
  label: string;
  /** Whether only screen readers get the label. */
  hideLabel: boolean;
  /** A smaller second line. */
  detail: string;
  /** A few characters on the corner, such as a count of votes. */
  badge: string;
  /** A CSS colour for the bottom edge, such as a side's; "" for none. */
  tint: string;
}

export interface TextView {
  kind: "text";
  text: string;
  style: "title" | "heading" | "body" | "note" | "warning" | "code";
  align: "left" | "center" | "right";
}

export interface ImageView extends Face {
  kind: "image";
}

export interface ButtonView extends Face {
  kind: "button";
  enabled: boolean;
  /** The scene's main action, which a controller's one button presses. */
  primary: boolean;
  /** The way back from this page, which Escape and a gamepad's second button press. */
  back: boolean;
  /** Meant to be pressed again and again, so a quick second press counts too. */
  repeats: boolean;
  /** For one of several choices, whether it is the current one; otherwise null. */
  selected: boolean | null;
}

interface InputView<Kind, Value> {
  kind: Kind;
  label: string;
  value: Value;
  enabled: boolean;
}

export type ToggleView = InputView<"toggle", boolean>;

export interface SliderView extends InputView<"slider", number> {
  min: number;
  max: number;
  step: number;
  /** Shown after the value. */
  unit: string;
}

export interface FieldView extends InputView<"field", string> {
  /** In UTF-16 code units, as browsers count. */
  maxLength: number;
}

/** Anything but a list. */
export type ItemView = (TextView | ImageView | ButtonView | ToggleView | SliderView | FieldView) & {
  /** Whom or what a list item stands for, so that a press cannot land on its successor. */
  key: string;
};

export interface ListView {
  kind: "list";
  /** For screen readers. */
  label: string;
  items: readonly ItemView[];
  columns: number;
  /** How many rows the box is divided into, if the items need fewer. */
  rows: number;
  /** The columns on an upright screen; 0 for as many as keep their width. */
  uprightColumns: number;
}

export type ElementView = (ItemView | ListView) & Placement;

export interface SceneView {
  /** New each time that a scene is entered. */
  id: string;
  name: string;
  /** In reading order. */
  elements: Readonly<Record<string, ElementView>>;
}

/** An element, or with `index` one of its items. */
export interface Target {
  element: string;
  index?: number;
}

export interface SceneChange extends Target {
  set: Readonly<Record<string, unknown>>;
}

/** From the server to the device. */
export type SceneMessage =
  | { type: "enter"; scene: SceneView }
  | { type: "change"; id: string; changes: readonly SceneChange[] }
  | { type: "leave" };

export const MAX_FIELD_LENGTH = 500;

/** From the device to the server: a press, or with `value` a toggle's, slider's or field's edit. */
export interface SceneEvent extends Target {
  /** The scene's `id`. */
  id: string;
  /** A list item's `key`, if it has one. */
  key?: string;
  value?: boolean | number | string;
}
