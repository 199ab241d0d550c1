/** The left corner's buttons: pausing, resuming and leaving. */

import type { JSX } from "preact";
import { Up } from "../../shared/protocol/messages.ts";
import { goTo } from "../browser/address.ts";
import { askFirst, type Question } from "../ui/ask-first.tsx";
import type { RoomProps } from "./parts/props.ts";
import { isPlaying, Tool } from "./tool.tsx";

/** What to ask before this device leaves; null if leaving costs nobody anything. */
function questionBeforeLeaving({ client, party, welcome }: RoomProps): Question | null {
  const people = client.people.value;
  if (welcome.role === "screen") {
    const detail = "Phones that play on this screen will have nothing to watch.";
    return { title: "Close the room on this TV?", detail, yes: "Close it", no: "Stay" };
  }
  const answers = { yes: "Leave", no: "Stay" };
  if (party.phase.name === "paused" && people.some(({ id }) => client.seatOf(id) >= 0)) {
    const detail = client.match.value?.home
      ? "It is saved, and you can resume it later."
      : party.rated
      ? "It is rated, and leaving it can count as a loss."
      : "It will not wait for you.";
    return { title: "Leave the match?", detail, ...answers };
  }
  if (party.cup && party.cup.step !== "podium" && people.length > 0) {
    return { title: "Leave the cup?", detail: "It goes on without you.", ...answers };
  }
  return null;
}

function LeaveTool(props: RoomProps): JSX.Element {
  const { socket, client } = props;
  function leave(): void {
    socket.leave();
    goTo(client.match.peek()?.home ?? "/");
  }
  function onPress(): void {
    const question = questionBeforeLeaving(props);
    if (question) askFirst(question, leave);
    else leave();
  }
  return <Tool icon="leave" label="Leave the room" onPress={onPress} />;
}

/** It stands where Pause was for the whole of a pause, so that the same spot never leaves. */
function ResumeTool({ client, party: { phase } }: RoomProps): JSX.Element | null {
  const seats = client.people.value.map(({ id }) => client.seatOf(id)).filter((seat) => seat >= 0);
  if (phase.name !== "paused" || seats.length === 0) return null;
  const { pause } = phase;
  const mayResume = pause.reason === "asked" &&
    (pause.secondsLeft === 0 || seats.some((seat) => pause.seats.includes(seat)));
  return (
    <Tool
      icon="resume"
      label="Resume"
      disabled={!mayResume}
      onPress={() => client.send(Up.request, "resume")}
    />
  );
}

export function WayOut(props: RoomProps): JSX.Element {
  const { client } = props;
  if (isPlaying(client)) {
    return <Tool icon="pause" label="Pause" onPress={() => client.send(Up.request, "pause")} />;
  }
  return (
    <>
      <ResumeTool {...props} />
      <LeaveTool {...props} />
    </>
  );
}
