/** One performer's play area, in metres: x from its middle, y from the floor. */

export const HALF_WIDTH = 4;
export const PERFORMER_RADIUS = 0.6;
/** How far the performer's centre, and the trampoline's, can be from the middle. */
export const REACH = HALF_WIDTH - PERFORMER_RADIUS;
export const BED_HEIGHT = 1.3;
/** The height of the performer's centre on touching the trampoline. */
export const LANDING_HEIGHT = BED_HEIGHT + PERFORMER_RADIUS;
