/** The rules work in SI units. Players are shown the sport's own: divide by these. */

export const FOOT = 0.3048;
export const MPH = 0.44704;
export const RPM = 2 * Math.PI / 60;
