/** Why a rated match moved a player's rating by less than usual, or not at all. Never rename one. */
export const DISCOUNTS = {
  barelyBegun: "The match had barely begun, so the win earns no rating.",
  sameRival: "Repeated wins over one rival count for less and less.",
  sameNetwork: "Repeated wins over newcomers on one network count for less and less.",
};

export type Discount = keyof typeof DISCOUNTS;
