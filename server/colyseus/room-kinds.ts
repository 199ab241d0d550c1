/** The names under which Colyseus knows our two kinds of room. */

export const PARTY_ROOM = "party";
export const QUEUE_ROOM = "queue";
