/** Each side has a name, a colour and a mark, so that colour alone never tells them apart. */
export const SIDES = [
  { name: "Coral", hex: "#ff6b4a", mark: "●" },
  { name: "Sky", hex: "#3cc4f0", mark: "▲" },
  { name: "Gold", hex: "#ffd23f", mark: "■" },
  { name: "Violet", hex: "#b592ff", mark: "◆" },
  { name: "Lime", hex: "#7fd957", mark: "★" },
  // The selector after the heart keeps phones from drawing it as a red emoji.
  { name: "Rose", hex: "#ff9ed2", mark: "♥\ufe0e" },
  { name: "Snow", hex: "#eef3f8", mark: "✚" },
  { name: "Teal", hex: "#1fb5a0", mark: "▼" },
] as const;

export const MAX_SIDES = SIDES.length;
/** In one match, people and bots together. */
export const MAX_SEATS = 32;
