/** Those who wait for their turn, who jump up at the foot of the screen when they cheer. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { COLOURS } from "../../../shared/art/character.ts";
import { SIDES } from "../../../shared/art/sides.ts";
import { type Cheer, NOISES } from "../../../shared/protocol/cup-view.ts";
import { Down, type DownMessage, Up } from "../../../shared/protocol/messages.ts";
import type { MatchView, PersonView } from "../../../shared/protocol/party-view.ts";
import { sideCount } from "../../../shared/sim/game.ts";
import { semitones } from "../../audio/pitch.ts";
import { speaker } from "../../stage/speaker.ts";
import type { RoomProps } from "../parts/props.ts";
import { Character } from "./character.tsx";
import { Confetti } from "./confetti.tsx";
import { NOISE_SOUNDS } from "./sounds.ts";
import "./stands.css";

const SHOWN_MS = 2200;
/** Each fan has a note of one scale, so that they sound good together. */
const VOICES = [0, 4, 7, -5, 2, 9, -3, 12];

interface Shout extends Cheer {
  person: PersonView;
  /** Where they stand: even spots count in from the left corner, and odd ones from the right. */
  spot: number;
  id: number;
}

/** What its button says, or what the fan shouts. */
function wordsOf({ noise, side }: Cheer, form: "label" | "shout"): string {
  if (side !== null) return `Go ${SIDES[side].mark} ${SIDES[side].name}!`;
  return NOISES.find(({ id }) => id === noise)![form];
}

/** Their own spot while they are still up, and otherwise the free one nearest a corner. */
function spotFor(personId: number, shouts: Shout[]): number {
  const own = shouts.find(({ person }) => person.id === personId);
  let free = 0;
  while (shouts.some(({ spot }) => spot === free)) free++;
  return own?.spot ?? free;
}

function Fan({ shout }: { shout: Shout }): JSX.Element {
  const { person, side, spot, id } = shout;
  const colour = side === null ? COLOURS[person.character.colour].hex : SIDES[side].hex;
  return (
    <div
      class="fan"
      data-right={spot % 2 === 1}
      style={{ "--along": Math.floor(spot / 2), "--colour": colour }}
    >
      <div key={id}>
        <Confetti count={12} colours={[colour, colour, "var(--cream)"]} />
        <Character of={person} side={side} />
        <p>
          <b>{wordsOf(shout, "shout")}</b> <bdi>{person.name}</bdi>
        </p>
      </div>
    </div>
  );
}

export function Stands({ client }: RoomProps): JSX.Element {
  const shouts = useSignal<Shout[]>([]);

  useEffect(() => {
    let lastId = 0;
    function hear(...[type, payload]: DownMessage): void {
      if (type !== Down.cheer || client.welcome.peek()?.settings.muteEmotes) return;
      const [personId, cheer] = payload;
      const { people } = client.party.peek()!;
      const number = people.findIndex(({ id }) => id === personId);
      if (number < 0) return;
      const spot = spotFor(personId, shouts.value);
      const shout = { ...cheer, person: people[number], spot, id: ++lastId };
      shouts.value = [...shouts.value.filter((other) => other.spot !== spot), shout];
      setTimeout(() => shouts.value = shouts.value.filter((other) => other !== shout), SHOWN_MS);
      const pan = spot % 2 === 1 ? 0.6 : -0.6;
      speaker.play(NOISE_SOUNDS[cheer.noise], { pitch: semitones(VOICES[number]), pan });
    }
    client.listeners.add(hear);
    return () => client.listeners.delete(hear);
  }, []);

  return (
    <div class="stands" aria-hidden="true">
      {shouts.value.map((shout) => <Fan key={shout.spot} shout={shout} />)}
    </div>
  );
}

/** For someone who waits at a screen of their own, where a menu would hide the game. */
export function CheerBar({ client, match }: RoomProps & { match: MatchView }): JSX.Element | null {
  const here = client.people.value;
  if (here.length === 0 || here.some(({ id }) => client.seatOf(id) >= 0)) return null;
  const sides = Array.from({ length: sideCount(match.setup) }, (_, side) => side);
  const cheers: Cheer[] = NOISES.flatMap(({ id }): Cheer[] =>
    id === "cheer" ? sides.map((side) => ({ noise: id, side })) : [{ noise: id, side: null }]
  );
  return (
    <div class="cheer-bar" role="group" aria-label="Cheer" data-repeats>
      {cheers.map((cheer) => (
        <button
          type="button"
          class="button"
          key={wordsOf(cheer, "label")}
          onClick={() => client.send(Up.cheer, cheer)}
        >
          {wordsOf(cheer, "label")}
        </button>
      ))}
    </div>
  );
}
