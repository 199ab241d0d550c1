/** What the server tells each page of the games that it offers. */
export interface GameList {
  /** The catalogue's. A page whose edition differs from the server's reloads itself. */
  edition: string;
  /** A game that the host has added comes with the address of its listing's module. */
  games: { id: string; listing?: string }[];
}

/** The id of the element that holds it, as JSON. */
export const GAME_LIST_ID = "game-list";
