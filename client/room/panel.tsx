import type { JSX } from "preact";
import { Up } from "../../shared/protocol/messages.ts";
import { SceneRenderer } from "../scenes/renderer.tsx";
import type { RoomProps } from "./parts/props.ts";

/** The scene of a person at this screen: the same one that a phone would show. */
export function Panel({ client, party, inputRouter }: RoomProps): JSX.Element | null {
  const people = inputRouter.peopleWithMenus();
  const person = inputRouter.shownPerson();
  if (!person) return null;
  const { layer, scene } = client.sceneOf(person.id)!;
  // Someone who waits for the next match has the game to watch, and needs no menu over it.
  if (party.phase.name === "playing" && layer === "menu") return null;
  // A fixture has no rematch: its result leads back to the page that it came from.
  if (party.phase.name === "result" && client.match.value?.home) return null;
  return (
    <div class="panel">
      {people.length > 1 && (
        <div class="tabs">
          {people.map(({ id, name }) => (
            <button
              type="button"
              key={id}
              aria-pressed={id === person.id}
              onClick={() => inputRouter.menuOwner.value = id}
            >
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      )}
      <div class="holder">
        <SceneRenderer
          scene={scene}
          send={(event) => client.send(Up.scene, [person.id, layer, event])}
        />
      </div>
    </div>
  );
}
