/** An SVG document as an image's `src`, where no script in it can run. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
