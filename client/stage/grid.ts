/** The triangles of a grid of vertices that are listed row by row. */
export function gridIndices(rows: number, columns: number): number[] {
  const indices: number[] = [];
  for (let row = 1; row < rows; row++) {
    for (let column = 1; column < columns; column++) {
      const corner = row * columns + column;
      const behind = corner - columns;
      indices.push(behind - 1, corner - 1, corner, behind - 1, corner, behind);
    }
  }
  return indices;
}
