import { effect, useSignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lastDevice } from "../browser/preferences.ts";
import {
  type Action,
  DIRECTIONS,
  isAnalog,
  isGamepad,
  type Part,
  rebind,
  reset,
  type Slot,
  slotsOf,
  type StickName,
} from "../input/bindings.ts";
import { gamepadStyle, rig, sharedKeyboard } from "../input/names.ts";
import { bindings } from "../input/stored-bindings.ts";
import { gamepadPart, nameOf, namesAt } from "../input/wording.ts";
import { Choice } from "../ui/choice.tsx";
import { capture } from "./capture.ts";
import { jobOf, JOBS, reportOf } from "./jobs.ts";

const TABS = [["one", "Keyboard"], ["two", "Two on a keyboard"], ["pad", "Gamepad"]] as const;
type Tab = typeof TABS[number][0];

const ADVICE: Record<Tab, string> = {
  one: "Choose a key to change it. Escape always pauses.",
  two: "For two players at this keyboard. Choose a key to change it.",
  pad:
    "Choose a button or a stick to change it. In menus, the main action presses and the second goes back.",
};

interface Picking {
  waiting: Slot | null;
  pick(slot: Slot): void;
}

/** The keys of one job, as a button that asks for a new one. */
function Caps({ slot, waiting, pick }: Picking & { slot: Slot }): JSX.Element {
  const names = namesAt(rig.value, slot);
  const isWaiting = waiting?.part === slot.part && waiting.action === slot.action;
  const shown = names.length > 0 ? names : ["–"];
  return (
    <button
      type="button"
      class="caps"
      data-waiting={isWaiting}
      aria-label={`${jobOf(slot)}: ${names.join(", ") || "none"}`}
      onClick={() => pick(slot)}
    >
      {(isWaiting ? ["?"] : shown).map((name) => (
        <Fragment key={name}>
          <kbd>{name.replace(/^(D-pad|Axis) /, "")}</kbd>
          {" "}
        </Fragment>
      ))}
    </button>
  );
}

/** Four directions, laid out as arrow keys are. */
function Cluster(
  { part, stick, label, ...picking }: Picking & { part: Part; stick: StickName; label: string },
): JSX.Element {
  return (
    <div class="cluster">
      {DIRECTIONS.map((to) => (
        <Caps key={to} slot={{ part, action: `${stick}.${to}` }} {...picking} />
      ))}
      <span class="muted">{label}</span>
    </div>
  );
}

function Board({ part, ...picking }: Picking & { part: Part }): JSX.Element {
  const isButton = (action: Action) => !action.includes(".");
  return (
    <div class="board" data-part={part}>
      {part === "left" && <h3>Player 1</h3>}
      {part === "right" && <h3>Player 2</h3>}
      <div class="clusters">
        {isGamepad(part) && (
          <>
            <Cluster part={part} stick="leftAnalog" label="Left stick" {...picking} />
            <Cluster part={part} stick="rightAnalog" label="Right stick" {...picking} />
          </>
        )}
        <Cluster
          part={part}
          stick="leftStick"
          label={isGamepad(part) ? "D-pad" : "Move"}
          {...picking}
        />
        {part === "whole" && (
          <Cluster part={part} stick="rightStick" label="Move, other hand" {...picking} />
        )}
      </div>
      <div class="jobs">
        {slotsOf(part).filter(({ action }) => isButton(action)).map((slot) => (
          <div key={slot.action}>
            <span>{JOBS[slot.action]}</span>
            <Caps slot={slot} {...picking} />
          </div>
        ))}
      </div>
    </div>
  );
}

function promptFor(slot: Slot): string {
  const job = `“${jobOf(slot)}”`;
  if (isAnalog(slot)) return `Push a stick for ${job} and let go, or wait to keep it.`;
  return isGamepad(slot.part)
    ? `Press a button for ${job}, or wait to keep it.`
    : `Press a key for ${job}, or Escape to keep it.`;
}

function tabInHand(): Tab {
  if (lastDevice.peek() === "gamepad") return "pad";
  return sharedKeyboard.peek() ? "two" : "one";
}

export function Remapper(): JSX.Element {
  const tab = useSignal(tabInHand());
  const waiting = useSignal<Slot | null>(null);
  const news = useSignal("");
  const padPart = () => gamepadPart(gamepadStyle.value);
  const parts: Part[] = {
    one: ["whole" as const],
    two: ["left" as const, "right" as const],
    pad: [padPart()],
  }[tab.value];

  function stop(words: string): void {
    waiting.value = null;
    news.value = words;
  }

  function pick(slot: Slot): void {
    waiting.value = slot;
    news.value = promptFor(slot);
  }

  function bind({ part, action }: Slot, code: string): void {
    // What kind of gamepad it is may have become known only with this press.
    const slot = { part: isGamepad(part) ? padPart() : part, action };
    const change = rebind(bindings.value, slot, code);
    if ("bindings" in change) {
      bindings.value = change.bindings;
      waiting.value = null;
    }
    news.value = reportOf(change, slot, nameOf(rig.value, slot.part, code), rig.value);
  }

  function listen(slot: Slot | null): (() => void) | undefined {
    if (!slot) return;
    const life = new AbortController();
    capture(slot, (code) => bind(slot, code), () => stop("Nothing changed."), life.signal);
    return () => life.abort();
  }

  // `useSignalEffect` runs a frame late, and would miss a key that is pressed at once.
  useLayoutEffect(() => effect(() => listen(waiting.value)), []);
  useLayoutEffect(() => tab.subscribe((chosen) => news.value = ADVICE[chosen]), []);

  return (
    <div class="remapper">
      <Choice label="Controls of" chosen={tab} choices={[...TABS]} />
      <div class="boards">
        {parts.map((part, place) => (
          <Board key={place} part={part} waiting={waiting.value} pick={pick} />
        ))}
      </div>
      <div class="foot">
        <p role="status" data-waiting={waiting.value !== null}>{news}</p>
        <button
          type="button"
          class="button"
          onClick={() => {
            bindings.value = reset(bindings.value, parts);
            stop("These controls are as they were at first.");
          }}
        >
          Reset
        </button>
      </div>
    </div>
  );
}
