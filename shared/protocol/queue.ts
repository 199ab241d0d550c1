/** The messages of a quick match queue. */

/** Sent just before pairing. A page that is still there sends it back. */
export const ROLL_CALL = "rollCall";

/** Its payload is the code of the room to join. */
export const PAIRED = "paired";
