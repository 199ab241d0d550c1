import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Rehearsal } from "../../rules/inspection/rehearsal.ts";
import { describeCommand } from "../../rules/inspection/words.ts";

interface Props {
  log: Rehearsal["log"];
  tick: number;
  onSeek(tick: number): void;
}

/** The queue, with the command that it has come to marked. Pressing one goes to its tick. */
export function CommandList({ log, tick, onSeek }: Props): ComponentChildren {
  const list = useRef<HTMLOListElement>(null);
  const place = log.findLastIndex((entry) => entry.tick <= tick);

  useEffect(() => {
    const box = list.current!;
    const row = box.children[place] as HTMLElement;
    // Only the list scrolls: `scrollIntoView` would drag the picture off a phone's screen.
    box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [place, log]);

  return (
    <ol class="inspector-commands" aria-label="Commands" ref={list}>
      {log.map(({ tick: at, command }, index) => (
        <li key={index} class={index > place ? "later" : ""} aria-current={index === place}>
          <button
            type="button"
            onClick={() =>
              onSeek(at)}
          >
            <span>{at}</span>
            <b>{command.to}</b>
            <span>{describeCommand(command)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
