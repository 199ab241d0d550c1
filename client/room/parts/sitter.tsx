import type { JSX } from "preact";
import type { PersonView } from "../../../shared/protocol/party-view.ts";
import { portrait } from "../../../shared/art/portrait.ts";
import type { SeatLabel } from "../../../shared/protocol/seat.ts";
import { svgAddress } from "../../ui/svg-address.ts";

function stateOf(label: SeatLabel, person: PersonView | undefined): string {
  if (!person) return label.bot ?? "";
  if (!person.present) return "away";
  return person.ready ? "ready" : person.host ? "host" : "not ready";
}

/** A person or a bot, in a line-up. */
export function Sitter(
  { label, side, person }: { label: SeatLabel; side: number | null; person?: PersonView },
): JSX.Element {
  const state = stateOf(label, person);
  return (
    <li class="sitter" data-state={state}>
      <img src={svgAddress(portrait(label.character, side))} alt="" />
      <bdi>{label.name}</bdi>
      <small>{state}</small>
    </li>
  );
}
