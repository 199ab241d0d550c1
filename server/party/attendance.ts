/** What a match does when people go missing from it, come back, or ask for a break. */

import type { Pause } from "../../shared/protocol/party-view.ts";
import { boardFor } from "../../shared/sim/card.ts";
import type { BotLevel } from "../../shared/sim/game.ts";
import type { Effect } from "./events.ts";
import { abandonMatch, enterPhase, noteIrregularity, resumeMatch } from "./match-flow.ts";
import type { Party, Phase, Seat } from "./party.ts";
import {
  absentSeats,
  deviceOf,
  gameOf,
  isConnected,
  keptSeats,
  pauseOf,
  personAt,
  presentSeats,
  screenOf,
  seatsWhere,
} from "./queries.ts";

export const PAUSE_SECONDS = 30;
/** The bot that stands in for someone who is missing. */
const COVER_LEVEL: BotLevel = "normal";

/** Whether a pause by this seat holds up nobody at another device. */
export function playsAlone(party: Party, seat: number): boolean {
  const deviceId = personAt(party, seat)?.deviceId;
  return presentSeats(party).every((other) => personAt(party, other)!.deviceId === deviceId);
}

/** The bot that plays a seat now; null while its person does. */
export function botAt({ covered, bot }: Seat): BotLevel | null {
  return covered ? COVER_LEVEL : bot;
}

/**
 * A pause gives time to study a daily run, whether it was asked for or made by going away. The
 * wait after a restart is nobody's doing, and before the first tick there is nothing to study.
 */
function notePause(party: Party): void {
  const match = party.match!;
  const isDaily = boardFor(gameOf(party).card, match.setup.options)?.daily;
  const isUnderWay = match.tick > 0 && !match.seats.every(({ done }) => done);
  if (isDaily && isUnderWay) noteIrregularity(match, "paused");
}

export function pauseMatch(party: Party, pause: Pause, effects: Effect[]): void {
  for (const seat of pause.seats) {
    if (!playsAlone(party, seat)) party.match!.seats[seat].pausesLeft--;
  }
  enterPhase(party, { name: "paused", pause, interrupted: pauseOf(party) }, effects);
  notePause(party);
}

/** Hands a seat to a bot, or back to its person. */
export function cover(party: Party, index: number, covered: boolean, effects: Effect[]): void {
  const seat = party.match!.seats[index];
  if (seat.covered === covered) return;
  seat.covered = covered;
  seat.everCovered = true;
  effects.push({ type: "seatBot", seat: index, level: botAt(seat) });
}

/** Pauses, resumes, or hands seats to bots and back, to suit who is here now. */
export function checkAttendance(party: Party, effects: Effect[]): void {
  if (party.phase.name === "regrouping") regroup(party, party.phase, effects);
  if (party.phase.name === "regrouping") return;

  const gone = noteAbsences(party);
  for (const seat of presentSeats(party)) cover(party, seat, false, effects);

  const { phase } = party;
  const waiting = phase.name === "paused" && phase.pause.reason !== "asked" ? phase : null;
  const needed = pauseForAbsence(party, waiting?.pause.seats ?? []);
  for (const seat of gone) if (!needed?.seats.includes(seat)) cover(party, seat, true, effects);

  if (needed && waiting) {
    const secondsLeft = Math.min(waiting.pause.secondsLeft, needed.secondsLeft);
    waiting.pause = { ...needed, secondsLeft };
    notePause(party);
  } else if (needed) {
    pauseMatch(party, needed, effects);
  } else if (waiting?.interrupted) {
    enterPhase(party, { name: "paused", pause: waiting.interrupted, interrupted: null }, effects);
  } else if (waiting) {
    resumeMatch(party, effects);
  }
  if (isDeserted(party)) abandonMatch(party, effects);
  else playIfLoaded(party, effects);
}

/** Returns the match's `gone`. Someone who goes once their own part is over has not left it. */
function noteAbsences(party: Party): number[] {
  const match = party.match!;
  const absent = absentSeats(party);
  const leaving = absent.filter((seat) => !match.seats[seat].done);
  match.gone = [...new Set([...match.gone, ...leaving])].filter((seat) => absent.includes(seat));
  for (const [index, seat] of match.seats.entries()) {
    seat.goneAt = match.gone.includes(index) ? seat.goneAt ?? match.tick : null;
  }
  return match.gone;
}

/** Whether all of the match's players have left the room, and it waits for them no longer. */
function isDeserted(party: Party): boolean {
  return keptSeats(party).length === 0 && pauseOf(party)?.secondsLeft === 0;
}

/** Once everyone is back the match is as it was. If the wait runs out, the others have dropped. */
function regroup(
  party: Party,
  { before }: Phase & { name: "regrouping" },
  effects: Effect[],
): void {
  const pause = pauseOf(party)!;
  if (pause.seats.length === 0) {
    if (before) enterPhase(party, before, effects);
    else resumeMatch(party, effects);
  } else if (pause.secondsLeft === 0) {
    const interrupted = before?.pause.reason === "asked" ? before.pause : before?.interrupted;
    enterPhase(party, { name: "paused", pause, interrupted: interrupted ?? null }, effects);
  }
}

function playIfLoaded(party: Party, effects: Effect[]): void {
  const { phase } = party;
  const canSee = (seat: number) => screenOf(party, deviceOf(party, personAt(party, seat)!))!.loaded;
  if (phase.name === "loading" && (phase.secondsLeft === 0 || presentSeats(party).every(canSee))) {
    enterPhase(party, { name: "playing" }, effects);
  }
}

/**
 * The pause that the missing call for; null if bots should cover for them, or nobody is missing.
 * `waitingFor` are the seats that the match is already paused for.
 */
function pauseForAbsence(party: Party, waitingFor: readonly number[]): Pause | null {
  const { seats, gone, kind } = party.match!;
  const isDuel = seatsWhere(party, () => true).length <= 2;
  const lostScreen = (seat: number) => {
    const person = personAt(party, seat);
    return person !== undefined && isConnected(deviceOf(party, person));
  };
  const isWaitedFor = (seat: number) =>
    !seats[seat].covered && (isDuel || lostScreen(seat)) &&
    (seats[seat].pausesLeft > 0 || waitingFor.includes(seat));

  const isEmpty = presentSeats(party).length === 0;
  const missed = absentSeats(party).filter((seat) =>
    isEmpty || (gone.includes(seat) && isWaitedFor(seat))
  );
  if (missed.length === 0) return null;
  // Someone who has chosen to leave may think again, but only if that holds nobody up.
  const mayReturn = missed.some((seat) => personAt(party, seat)) ||
    (isEmpty && kind !== "quick" && kind !== "cup");
  return {
    reason: missed.some(lostScreen) ? "screen" : "dropped",
    seats: missed,
    secondsLeft: mayReturn ? PAUSE_SECONDS : 0,
  };
}
