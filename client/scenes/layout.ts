/**
 * Turns design boxes into CSS variables for both of a scene's layouts. scene.css picks one by the
 * container's shape, so turning a phone needs no script and loses no focus.
 */

import {
  DESIGN_HEIGHT,
  DESIGN_WIDTH,
  type ElementView,
  type ItemView,
  type ListView,
  type Placement,
  type SceneView,
} from "../../shared/protocol/scene.ts";

type Variables = Record<`--${string}`, string | number>;
export type Row = [name: string, element: ElementView][];

/** On a very low screen, a list takes more columns rather than more rows than these. */
const LOW_ROWS = 3;

const AXES = [
  { from: "left", to: "right", extent: DESIGN_WIDTH, unit: "cqw" },
  { from: "top", to: "bottom", extent: DESIGN_HEIGHT, unit: "cqh" },
] as const;

/** Where an element goes on a wide screen, along one axis. */
function span({ at, anchors, scale }: Placement, axis: 0 | 1): [start: string, size: string] {
  const { from, to, extent, unit } = AXES[axis];
  const [start, length] = [at[axis], at[axis + 2]];
  const stretched = `100${unit} / ${extent}`;
  const before = `${start} * var(--fit)`;
  const after = `${extent - start - length} * var(--fit)`;
  const size = `${length} * ${scale === "stretch" ? stretched : `var(--${scale})`}`;

  if (!anchors.includes(to)) {
    const centred = `${start + length / 2} * ${stretched} - ${size} / 2`;
    return [anchors.includes(from) ? before : centred, size];
  }
  if (anchors.includes(from)) return [before, `100${unit} - ${before} - ${after}`];
  return [`100${unit} - ${after} - ${size}`, size];
}

export function placeElement(element: ElementView): Variables {
  const [[left, width], [top, height]] = [span(element, 0), span(element, 1)];
  return {
    "--left": `calc(${left})`,
    "--top": `calc(${top})`,
    "--width": `calc(${width})`,
    "--height": `calc(${height})`,
    "--share": element.at[2],
    ...(element.kind === "list" && {
      "--columns": element.columns,
      "--rows": rowCount(element),
      "--low-columns": Math.max(element.columns, Math.ceil(element.items.length / LOW_ROWS)),
      "--low-rows": Math.min(rowCount(element), LOW_ROWS),
      "--upright-columns": uprightColumns(element),
    }),
  };
}

/** Upright, neighbours with the same top and height stay side by side; the rest are stacked. */
export function rowsOf(scene: SceneView): Row[] {
  const rows: Row[] = [];
  for (const [name, element] of Object.entries(scene.elements)) {
    if (!element.visible) continue;
    const neighbour = rows.at(-1)?.[0][1];
    if (neighbour && areLevel(neighbour, element)) rows[rows.length - 1].push([name, element]);
    else rows.push([[name, element]]);
  }
  return rows;
}

function areLevel(one: Placement, other: Placement): boolean {
  return one.at[1] === other.at[1] && one.at[3] === other.at[3] &&
    one.scale !== "cover" && other.scale !== "cover";
}

/** An upright row's least heights, and the height that it would like. */
export function sizeRow(row: Row): Variables {
  const heights = row.map(([, element]) => uprightHeight(element));
  return {
    "--least": `${Math.max(...heights.map(({ leastPx }) => leastPx))}px`,
    "--tight": `${Math.max(...heights.map(({ tightPx }) => tightPx))}px`,
    "--ideal": Math.max(...heights.map(({ ideal }) => ideal)),
  };
}

const GAP_PX = 8;
const TIGHT_GAP_PX = 5;
const TOUCH_PX = 44;
/** A picture stays recognisable, and a slider has room for a label above its track. */
const ROOMY_PX = 56;

function leastHeightPx(item: ItemView): number {
  if (item.kind === "text") return 0;
  const hasCaption = "picture" in item && item.picture !== "" && !item.hideLabel;
  return hasCaption || item.kind === "image" || item.kind === "slider" ? ROOMY_PX : TOUCH_PX;
}

interface UprightHeight {
  leastPx: number;
  /** In a small panel, where a picture beside its label makes do with a touch target's height. */
  tightPx: number;
  /** In design units. */
  ideal: number;
}

function uprightHeight(element: ElementView): UprightHeight {
  const height = element.at[3];
  if (element.kind !== "list") {
    const leastPx = leastHeightPx(element);
    return { leastPx, tightPx: leastPx, ideal: element.kind === "text" ? 0 : height };
  }
  const columns = uprightColumns(element);
  const rows = Math.ceil(element.items.length / columns);
  const rowPx = Math.max(TOUCH_PX, ...element.items.map(leastHeightPx));
  const stacked = (px: number, gapPx: number) => Math.max(0, rows * (px + gapPx) - gapPx);
  return {
    leastPx: stacked(rowPx, GAP_PX),
    tightPx: stacked(columns <= 2 ? TOUCH_PX : rowPx, TIGHT_GAP_PX),
    ideal: rows * height / rowCount(element),
  };
}

function rowCount(list: ListView): number {
  return Math.max(list.rows, Math.ceil(list.items.length / list.columns));
}

/** An upright screen is as many design units wide as a wide one is high. */
function uprightColumns(list: ListView & Placement): number {
  const fitting = Math.round(DESIGN_HEIGHT * list.columns / list.at[2]);
  return list.uprightColumns || Math.max(1, Math.min(list.columns, fitting));
}
