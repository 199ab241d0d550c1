/** A room as it is kept in the store, and how it is fitted to the version that reads it. */

import { findGame } from "../../shared/games/registry.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { findOptionFault } from "../../shared/sim/card.ts";
import { findTuningFault } from "../../shared/sim/tuning.ts";
import { refitCup } from "../cup/cup.ts";
import { clearVotes } from "../rooms/choices.ts";
import { isInMatch } from "../rooms/party.ts";
import type { SavedSession } from "../rooms/session.ts";
import type { RoomSave } from "./room-queries.ts";
import { migrateFrom2 } from "./saved-room-migrations.ts";

/** Raise it when `SavedSession`, or the `Party` in it, changes so that older saves will not do. */
const SAVE_FORMAT = 3;

/** What a game needs to open a fixture again. */
export interface FixtureTicket {
  playerId: string;
  ticket: string;
}

export interface SavedRoom extends SavedSession {
  ticket: FixtureTicket | null;
}

export function writeSavedRoom(room: SavedRoom): RoomSave {
  const { party } = room;
  return {
    code: party.code,
    matchId: isInMatch(party) ? party.match!.id : null,
    saved: JSON.stringify({ format: SAVE_FORMAT, version: PROTOCOL_VERSION, room }),
  };
}

function keep<Value>(
  values: Readonly<Record<string, Value>>,
  findFault: (one: Record<string, Value>) => string | null,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => !findFault({ [name]: value })),
  );
}

/** Null for a room that this version cannot run. A choice that it no longer has is dropped. */
export function readSavedRoom(text: string): SavedRoom | null {
  const { format, version, room }: { format: number; version: string; room: SavedRoom } = JSON
    .parse(text);
  const game = (format === SAVE_FORMAT || format === 2) && findGame(room.party.game);
  if (!game) return null;
  if (format === 2) migrateFrom2(room);
  const { party } = room;
  if (version !== PROTOCOL_VERSION) {
    party.options = keep(party.options, (one) => findOptionFault(game.card, one));
    party.tuning = keep(party.tuning, (one) => findTuningFault(game.tuning, one));
    clearVotes(party);
    if (party.cup) refitCup(party.cup);
  }
  for (const device of party.devices) device.awaySeconds ??= 0;
  return room;
}
