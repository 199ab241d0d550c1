import { FANFARE, SETBACK } from "../audio/sounds.ts";
import type { Sound } from "../audio/synth.ts";
import type { Cast } from "../games/contract.ts";

/** The sound of a side's score: bad news only on a screen where everyone plays against it. */
export function verdictOn({ setup, ownSeats }: Cast, side: number): Sound {
  const against = ownSeats.length > 0 && ownSeats.every((seat) => setup.sides[seat] !== side);
  return against ? SETBACK : FANFARE;
}
