/** A line chart against rooms, as SVG. The page's style sheet colours it. */

import { figure } from "./words.ts";

export interface Line {
  name: string;
  /** By step. */
  values: (number | undefined)[];
}

export interface Chart {
  title: string;
  unit: string;
  /** The first is the one that matters most. */
  lines: Line[];
  /** Drawn as a dashed rule. */
  limit?: number;
}

const WIDTH = 440;
const HEIGHT = 250;
const PLOT = { left: 46, right: WIDTH - 20, top: 14, bottom: HEIGHT - 42 };
const MOST_INTERVALS = 5;

/** Round numbers from 0, the last of which is at least `most`. */
export function axisMarks(most: number, leastStep = 0.1): number[] {
  const rough = Math.max(most / MOST_INTERVALS, leastStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((digit) => digit * power).find((size) => size >= rough)!;
  return Array.from({ length: Math.max(Math.ceil(most / step), 1) + 1 }, (_, i) => i * step);
}

function scale(marks: number[], from: number, to: number): (value: number) => number {
  return (value) => Number((from + (to - from) * value / marks.at(-1)!).toFixed(1));
}

/** Loads beyond `heldRooms` are shaded. No text in a chart comes from outside the program. */
export function drawChart(chart: Chart, rooms: number[], heldRooms: number): string {
  const { title, unit, lines, limit } = chart;
  const values = lines.flatMap((line) => line.values.map((value) => value ?? 0));
  const across = axisMarks(Math.max(...rooms), 1);
  const up = axisMarks(Math.max(...values, limit ?? 0));
  const x = scale(across, PLOT.left, PLOT.right);
  const y = scale(up, PLOT.bottom, PLOT.top);
  const rule = (kind: string, value: number) =>
    `<path class="${kind}" d="M${PLOT.left} ${y(value)}H${PLOT.right}"/>`;
  const label = (kind: string, left: number, top: number, text: string) =>
    `<text class="${kind}" x="${left}" y="${top}">${text}</text>`;

  function drawLine({ name, values }: Line, index: number): string {
    const points = values.flatMap((value, at) =>
      value === undefined ? [] : { value, rooms: rooms[at] }
    );
    const path = points.map(({ rooms, value }) => `${x(rooms)},${y(value)}`).join(" ");
    const dots = points.map(({ rooms, value }) =>
      `<circle cx="${x(rooms)}" cy="${y(value)}" r="3.5"><title>${name}: ${
        figure(value)
      } ${unit} at ${figure(rooms)} rooms</title></circle>`
    );
    return `<g class="line-${index}"><polyline points="${path}"/>${dots.join("")}</g>`;
  }

  const parts = [
    heldRooms < Math.max(...rooms) &&
    `<path class="beyond" d="M${x(heldRooms)} ${PLOT.top}H${PLOT.right}V${PLOT.bottom}H${
      x(heldRooms)
    }z"/>`,
    ...up.map((mark) =>
      rule("grid", mark) + label("end", PLOT.left - 8, y(mark) + 4, figure(mark))
    ),
    ...across.map((mark) => label("middle", x(mark), PLOT.bottom + 19, figure(mark))),
    label("middle", (PLOT.left + PLOT.right) / 2, HEIGHT - 4, "rooms"),
    limit !== undefined &&
    rule("limit", limit) + label("limit", PLOT.left + 4, y(limit) - 5, `limit ${figure(limit)}`),
    ...lines.map(drawLine).reverse(),
  ];
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}, in ${unit}, against rooms">${
    parts.filter(Boolean).join("")
  }</svg>`;
}
