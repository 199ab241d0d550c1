import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readRoomCode } from "../../shared/addresses/room-code.ts";
import { goTo } from "../browser/address.ts";
import "./join-form.css";

export function JoinForm(): JSX.Element {
  const text = useSignal("");
  const wrong = useSignal(false);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const code = readRoomCode(text.value);
    wrong.value = !code;
    const query = (event.submitter as HTMLButtonElement | null)?.value ?? "";
    if (code) goTo(`/${code}${query}`);
  }

  return (
    <form class="join" onSubmit={join}>
      <input
        class="field"
        aria-label="Room code"
        placeholder="Room code"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        enterkeyhint="go"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          text.value = event.currentTarget.value;
          wrong.value = false;
        }}
      />
      <button type="submit" class="button">Join</button>
      <button type="submit" class="button" value="?as=spectator">Watch</button>
      {wrong.value && (
        <p role="alert">A room code is four to six letters. You can paste a link too.</p>
      )}
    </form>
  );
}
