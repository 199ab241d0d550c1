/** How a player looks, in every game. Each part is an index into its list: append, never reorder. */

export const BODIES = ["Bean", "Ball", "Block", "Pear"] as const;
export const COLOURS = [
  { name: "Tomato", hex: "#ff6b4a" },
  { name: "Sky", hex: "#3cc4f0" },
  { name: "Lemon", hex: "#ffd23f" },
  { name: "Lime", hex: "#7fd957" },
  { name: "Lilac", hex: "#b592ff" },
  { name: "Candy", hex: "#ff8fc7" },
  { name: "Mint", hex: "#4fe0bd" },
  { name: "Cream", hex: "#f7ecd4" },
] as const;
export const HATS = ["None", "Cap", "Crown", "Top hat", "Bobble", "Horns"] as const;
export const STICKS = ["Paddle", "Broom", "Baguette", "Frying pan", "Noodle"] as const;

export const CHARACTER_PARTS = { body: BODIES, colour: COLOURS, hat: HATS, stick: STICKS } as const;
export type Character = Record<keyof typeof CHARACTER_PARTS, number>;

/** A look that follows from any whole number, for bots and for players who have not chosen. */
export function characterFrom(number: number): Character {
  return {
    body: number % BODIES.length,
    colour: (number * 3 + Math.floor(number / 8)) % COLOURS.length,
    hat: number % HATS.length,
    stick: number % STICKS.length,
  };
}
