/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

export function blankSheet(size: Size): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), size).getContext("2d")!;
}
