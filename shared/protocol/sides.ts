/** Each side has a name, a colour and a mark, so that colour alone never tells them apart. */
export const SIDES = [
  { name: "Coral", hex: "#ff6b4a", mark: "●" },
  { name: "Sky", hex: "#3cc4f0", mark: "▲" },
  { name: "Gold", hex: "#ffd23f", mark: "■" },
  { name: "Violet", hex: "#b592ff", mark: "◆" },
] as const;
