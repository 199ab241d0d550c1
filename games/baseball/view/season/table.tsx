import type { ComponentChildren, JSX } from "preact";

export type Column<Row> = [short: string, meaning: string, cell: (row: Row) => string | number];

interface Props<Row> {
  title: string;
  rows: Row[];
  columns: Column<Row>[];
  heading(row: Row): ComponentChildren;
  classOf?(row: Row, index: number): string;
}

/** A card of figures, which scrolls sideways if it must. */
export function Table<Row>({ title, rows, columns, heading, classOf }: Props<Row>): JSX.Element {
  return (
    <section class="card club-scroll">
      <table class="season-table">
        <thead>
          <tr>
            <th scope="col">
              <h3>{title}</h3>
            </th>
            {columns.map(([short, meaning]) => (
              <th key={short} scope="col" title={meaning}>{short}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={classOf?.(row, index)}>
              <th scope="row">{heading(row)}</th>
              {columns.map(([short, , cell]) => <td key={short}>{cell(row)}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
