/** The menus' line icons, each an SVG document. */

function icon(path: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-7 -7 38 38" fill="none" ` +
    `stroke="#ffb627" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">` +
    `<path d="${path}"/></svg>`;
}

export const ICONS = {
  team: icon("M8 3L2 7l3 4 2-1v11h10V10l2 1 3-4-6-4a4 3.5 0 0 1-8 0"),
  stage: icon("M2 20L9 7l5 8 3-4 5 9zM18 3.5a1.5 1.5 0 1 0 .01 0"),
  settings: icon("M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5"),
  host: icon("M4 19L2 7l6 5 4-8 4 8 6-5-2 12z"),
  option: icon("M5 22V3M5 4h15l-3 4.5 3 4.5H5"),
  bot: icon("M4 8h16v12H4zM12 8V3M9 13v2M15 13v2M1 13v3M23 13v3"),
  people: icon("M9 4a3.5 3.5 0 1 0 .01 0M2 21a7 6 0 0 1 14 0M17 8h6"),
  leave: icon("M10 3H3v18h7M9 12h13M17 7l5 5-5 5"),
};
