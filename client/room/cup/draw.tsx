import type { JSX } from "preact";
import { SIDES } from "../../../shared/art/sides.ts";
import type { HeatView } from "../../../shared/protocol/cup-view.ts";
import type { PartyView } from "../../../shared/protocol/party-view.ts";
import { Sitter } from "../parts/sitter.tsx";

function LaterHeat({ heat }: { heat: HeatView }): JSX.Element {
  return (
    <li>
      {heat.map((team, side) => (
        <span key={side}>
          {side > 0 && <i>v</i>}
          <bdi>{team.map(({ name }) => name).join(" & ")}</bdi>
        </span>
      ))}
    </li>
  );
}

/** Who plays now, and who comes after them. */
export function Draw({ party, heats }: { party: PartyView; heats: HeatView[] }): JSX.Element {
  const [next = [], ...later] = heats;
  // All that matters here is who is ready.
  const people = party.people.map((person) => ({ ...person, host: false }));
  return (
    <>
      <div class="teams" data-sides={next.length} data-seats={next.flat().length}>
        {next.map((team, side) => (
          <section key={side} style={{ "--side": SIDES[side].hex }}>
            <h2>{SIDES[side].mark} {SIDES[side].name}</h2>
            <ul>
              {team.map((seat) => (
                <Sitter
                  key={seat.personId ?? seat.name}
                  label={seat}
                  side={side}
                  person={people.find(({ id }) => id === seat.personId)}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
      {later.length > 0 && (
        <ol class="cup-later" aria-label="Later heats">
          {later.map((heat, index) => <LaterHeat key={index} heat={heat} />)}
        </ol>
      )}
    </>
  );
}
