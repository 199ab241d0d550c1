import type { JSX } from "preact";
import { portrait } from "../../../shared/art/portrait.ts";
import type { SeatLabel } from "../../../shared/protocol/seat.ts";
import { svgAddress } from "../../ui/svg-address.ts";

/** Someone's character, for where their name is written beside it. */
export function Character(
  { of, side = null }: { of: SeatLabel; side?: number | null },
): JSX.Element {
  return <img class="character" src={svgAddress(portrait(of.character, side))} alt="" />;
}
