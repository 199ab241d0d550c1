/** The house colours: a sports hall at night, with a maple floor, cream lines and amber lamps. */
export const PALETTE = {
  night: "#0d1b2a",
  ink: "#15293e",
  slate: "#24425f",
  cream: "#fff4dc",
  maple: "#d9a35f",
  amber: "#ffb627",
  turf: "#2fa36b",
} as const;

export const DISPLAY_FONT = '"Lilita One", system-ui, sans-serif';
