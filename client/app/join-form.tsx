import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readRoomCode } from "../../shared/protocol/room-code.ts";

export function JoinForm(): JSX.Element {
  const text = useSignal("");
  const wrong = useSignal(false);

  function join(event: Event): void {
    event.preventDefault();
    const code = readRoomCode(text.value);
    wrong.value = !code;
    if (code) location.assign(`/${code}`);
  }

  return (
    <form class="join" onSubmit={join}>
      <input
        class="field"
        aria-label="Room code"
        placeholder="Room code"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => text.value = event.currentTarget.value}
      />
      <button type="submit" class="button">Join</button>
      {wrong.value && (
        <p role="alert">A room code is four to six letters. You can paste a link too.</p>
      )}
    </form>
  );
}
