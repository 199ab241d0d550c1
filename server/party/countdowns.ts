/** How time passes in a party. What follows when a countdown reaches 0 is left to its owner. */

import type { Countdown, Party } from "./party.ts";
import { presentPeople } from "./queries.ts";

/** Those whose seconds are on screen. A cup's stands still while nobody is there to see it. */
function shownCountdowns(party: Party): unknown[] {
  const { phase, cup } = party;
  return [
    phase.name === "paused" ? phase.pause : phase.name === "regrouping" && phase,
    cup && presentPeople(party).length > 0 && cup.clock,
  ];
}

function isRunning(value: unknown): value is Countdown {
  return ((value as Partial<Countdown> | null)?.secondsLeft ?? 0) > 0;
}

export function runningCountdowns(party: Party): Countdown[] {
  const absences = party.devices.flatMap(({ away }) => away ? [away.awaited, away.kept] : []);
  const all = new Set([...shownCountdowns(party), party.phase, party.news, ...absences]);
  return [...all].filter(isRunning);
}

/** Returns whether a countdown that is on screen has moved, or any has run out. */
export function passSecond(party: Party): boolean {
  const shown = shownCountdowns(party);
  const running = runningCountdowns(party);
  for (const countdown of running) countdown.secondsLeft--;
  return running.some((countdown) => countdown.secondsLeft === 0 || shown.includes(countdown));
}
