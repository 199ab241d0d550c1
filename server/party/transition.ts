/**
 * All of a room's rules, as one pure function. It has no clock, socket or store: time comes as
 * events, and lots are drawn from the party's own generator. The other files of this folder change
 * a party in place, and are only ever given the copy that is made here.
 */

import { act, actFrom } from "./actions/rules.ts";
import { admit } from "./admission.ts";
import { checkAttendance } from "./attendance.ts";
import { passSecond, runningCountdowns } from "./countdowns.ts";
import { runCup } from "./cup/progress.ts";
import { addGuest, drop, putOut, putOutTheLongGone } from "./devices.ts";
import type { Effect, PartyEvent } from "./events.ts";
import { passMinute, stir } from "./idleness.ts";
import {
  closeRoom,
  finishMatch,
  noteIrregularity,
  noteProgress,
  startIfDue,
} from "./match-flow.ts";
import { playersIn } from "./names.ts";
import type { Party } from "./party.ts";
import { followPlayer } from "./player-changes.ts";
import { findDevice, isInMatch } from "./queries.ts";
import { restart } from "./restart.ts";
import { tune } from "./tuning.ts";

export interface Transition {
  party: Party;
  /** To be carried out in order. */
  effects: Effect[];
}

export function transition(before: Party, event: PartyEvent): Transition {
  const effects: Effect[] = [];
  if (isOfNoConcern(before, event)) return { party: before, effects };
  const { catalogue, ...data } = before;
  const party = { catalogue, ...structuredClone(data) };
  if (event.progress && isInMatch(party)) noteProgress(party.match!, event.progress);
  if (handle(party, event, effects)) {
    settle(party, effects);
    effects.push({ type: "publish" });
  }
  return { party, effects };
}

/** Every room is sent these two, and most need not so much as copy their party for them. */
function isOfNoConcern(party: Party, event: PartyEvent): boolean {
  if (event.type === "secondPassed") return runningCountdowns(party).length === 0;
  return event.type === "playerChanged" && !playersIn(party).includes(event.change.playerId);
}

/** Returns whether anything has happened that others could notice. */
function handle(party: Party, event: PartyEvent, effects: Effect[]): boolean {
  switch (event.type) {
    case "arrived":
      return admit(party, event.arrival, effects);
    case "acted":
      return act(party, event.personId, event.action, effects);
    case "pressed":
      return actFrom(party, event.deviceId, event.action, effects);
    case "tuningSent":
      return tune(party, event.deviceId, event.changes, effects);
    case "secondPassed":
      return passSecond(party);
    case "minutePassed":
      return passMinute(party, effects);
    case "stirred":
      return stir(party, event.deviceId);
    case "closed":
      closeRoom(party, event.goodbye, effects);
      return false;
    case "dropped":
      drop(party, event.deviceId);
      break;
    case "left":
      putOut(party, event.deviceId, effects);
      break;
    case "loaded":
      findDevice(party, event.deviceId)!.loaded = true;
      break;
    case "pictureChanged":
      findDevice(party, event.deviceId)!.pictureLost = event.isLost;
      break;
    case "guestAdded":
      addGuest(party, event.deviceId);
      break;
    case "matchOpened":
      party.match!.recorded = event.recorded;
      for (const name of event.irregularities) noteIrregularity(party.match!, name);
      break;
    case "matchProgressed":
      break;
    case "matchEnded":
      if (isInMatch(party)) finishMatch(party, event.outcome, effects);
      break;
    case "resultSaved":
      if (party.phase.name !== "result" || party.match!.id !== event.matchId) return false;
      party.phase.result.saved = event.saved;
      break;
    case "playerChanged":
      followPlayer(party, event.change, effects);
      break;
    case "restarted":
      restart(party, event, effects);
      break;
  }
  return true;
}

/** Draws the consequences of whatever has changed. */
function settle(party: Party, effects: Effect[]): void {
  if (party.news?.secondsLeft === 0) party.news = null;
  putOutTheLongGone(party, effects);
  if (isInMatch(party)) checkAttendance(party, effects);
  runCup(party, effects);
  startIfDue(party, effects);
}
