/** A room as it is kept in the store, and how it is fitted to the version that reads it. */

import { FORMER_PLAYER } from "../../shared/protocol/profile.ts";
import { findOptionFault } from "../../shared/sim/card.ts";
import type { Game } from "../../shared/sim/game.ts";
import { findTuningFault } from "../../shared/sim/tuning.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { clearVotes } from "../party/choices.ts";
import { refitCup } from "../party/cup/cup.ts";
import type { PlayerNow } from "../party/events.ts";
import { renamePlayer } from "../party/names.ts";
import type { GameChoices, Party } from "../party/party.ts";
import { anonymiseSheet } from "../party/player-changes.ts";
import { gameOf, isInMatch } from "../party/queries.ts";
import type { RoomSave } from "../records/saved-rooms/room-queries.ts";
import type { SavedMatch } from "./room-match.ts";
import { migrateFrom2 } from "./saved-room-migrations.ts";

/** Raise it, and add a migration, when a `SavedRoom` changes so that released ones will not do. */
const SAVE_FORMAT = 3;

/** What a game needs to open a fixture again. */
export interface FixtureTicket {
  playerId: string;
  ticket: string;
}

export interface SavedRoom {
  party: Party;
  match: SavedMatch | null;
  ticket: FixtureTicket | null;
}

function textOf(room: SavedRoom, version: string): string {
  const party = { ...room.party, catalogue: undefined };
  return JSON.stringify({ format: SAVE_FORMAT, version, room: { ...room, party } });
}

/** Null for a format that this version does not know. */
function parse(catalogue: Catalogue, text: string): { room: SavedRoom; version: string } | null {
  const { format, version, room } = JSON.parse(text);
  if (format === 2) return { room: migrateFrom2(catalogue, room), version };
  if (format !== SAVE_FORMAT) return null;
  return { room: { ...room, party: { ...room.party, catalogue } }, version };
}

export function writeSavedRoom(room: SavedRoom): RoomSave {
  const { party } = room;
  return {
    code: party.code,
    matchId: isInMatch(party) ? party.match!.id : null,
    saved: textOf(room, party.catalogue.edition),
  };
}

/** Null for a room that this version cannot run. A choice that it no longer has is dropped. */
export function readSavedRoom(catalogue: Catalogue, text: string): SavedRoom | null {
  const saved = parse(catalogue, text);
  if (!saved || !catalogue.find(saved.room.party.game)) return null;
  if (saved.version !== catalogue.edition) refit(saved.room.party);
  return saved.room;
}

/** A save with a player's name as it is today. The room does the rest once it is restored. */
export function reviseSavedRoom(catalogue: Catalogue, text: string, player: PlayerNow): string {
  const saved = parse(catalogue, text);
  if (!saved) return text;
  renamePlayer(saved.room.party, player.playerId, player.name ?? FORMER_PLAYER);
  if (player.name === null) anonymiseSheet(saved.room.party, player.playerId);
  return textOf(saved.room, saved.version);
}

function refit(party: Party): void {
  refitChoices(party, gameOf(party));
  for (const [id, choices] of Object.entries(party.setAside)) {
    const game = party.catalogue.find(id);
    if (game) refitChoices(choices, game);
    else delete party.setAside[id];
  }
  clearVotes(party);
  if (party.cup) refitCup(party.cup);
}

function refitChoices(choices: GameChoices, game: Game): void {
  choices.options = keep(choices.options, (one) => findOptionFault(game.card, one));
  choices.tuning = keep(choices.tuning, (one) => findTuningFault(game.tuning, one));
}

function keep<Value>(
  values: Readonly<Record<string, Value>>,
  findFault: (one: Record<string, Value>) => string | null,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => !findFault({ [name]: value })),
  );
}
