/** What people who want to play would do, given only what their own screens offer them. */

import { homeMenu } from "../../../server/menus/menus.ts";
import { isAllowed } from "../../../server/party/actions/rules.ts";
import { deviceOf, isConnected, isPresent } from "../../../server/party/queries.ts";
import { transition } from "../../../server/party/transition.ts";
import { arrivalOf } from "../../support/virtual-room.ts";
import { controlsOf } from "./evening.ts";

/** The longest honest chain of waits: a restart, a pause, and a cup's score, votes and draws. */
export const PATIENCE_SECONDS = 240;

/** The action behind the first of these that someone's home page offers. */
function choiceOf(party, me, isImpatient) {
  let action = null;
  const open = (page) => action = page.name === "abandon" ? { type: "toLobby" } : null;
  const controls = controlsOf(homeMenu({ party, me, act: (chosen) => action = chosen, open }));
  const wanted = [
    ({ primary, selected }) => primary && !selected,
    ({ label }) => isImpatient && /Start now|End match/.test(label),
  ];
  wanted.map((test) => controls.find(test)).find(Boolean)?.onPress();
  return action && isAllowed(party, me, action) ? action : null;
}

/** The next thing that somebody would do; null if they would all wait. */
function nextMove(party, isImpatient) {
  const unloaded = party.phase.name === "loading" &&
    party.devices.find((one) => isConnected(one) && one.role !== "phone" && !one.loaded);
  if (unloaded) return { type: "loaded", deviceId: unloaded.id };
  for (const me of party.people.filter((person) => isConnected(deviceOf(party, person)))) {
    if (!isPresent(party, me)) {
      // Their TV is lost, and the page offers to show the game on the phone itself.
      const { playerId, keyHash } = deviceOf(party, me);
      return { type: "arrived", arrival: arrivalOf(playerId, { key: keyHash, role: "player" }) };
    }
    const action = me.ready && !isImpatient ? null : choiceOf(party, me, isImpatient);
    if (action) return { type: "acted", personId: me.id, action };
  }
  return null;
}

/**
 * How many seconds it takes for a match to be running, or for a quick match to send its players
 * back to the queue. Infinity if the party is stranded. Nobody who is away comes back.
 */
export function secondsToPlay(start) {
  let party = start;
  let mayMove = true;
  for (let seconds = 0, moves = 0; seconds <= PATIENCE_SECONDS && moves < 1000;) {
    if (party.phase.name === "playing") return seconds;
    // A host cuts a wait short only once no clock is going to end it.
    const isStill = isNoClockRunning(party);
    const move = (mayMove && nextMove(party, false)) || (isStill && nextMove(party, true));
    const next = transition(party, move || { type: "secondPassed" });
    if (next.effects.some(({ type }) => type === "closeRoom")) return seconds;
    if (!move && isStill) break;
    party = next.party;
    mayMove = next.effects.length > 0;
    if (move) moves++;
    else seconds++;
  }
  return Infinity;
}

function isNoClockRunning({ phase, cup, devices }) {
  const clocks = [phase, phase.pause, cup?.clock, ...devices.map(({ away }) => away?.awaited)];
  return clocks.every((clock) => !(clock?.secondsLeft > 0));
}
