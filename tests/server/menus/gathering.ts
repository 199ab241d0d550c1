import { Menus } from "../../../server/menus/menus.ts";
import { isAllowed } from "../../../server/party/actions/rules.ts";
import { markAway } from "../../../server/party/devices.ts";
import { lineupOf, optionsOf } from "../../../server/party/lineup.ts";
import { factsOf } from "../../../server/records/results/judging.ts";
import { characterFrom } from "../../../shared/art/character.ts";
import { DEFAULT_SETTINGS } from "../../../shared/protocol/profile.ts";
import { verdictOf } from "../../../shared/results/verdict.ts";
import { emptyParty } from "../../../testing/room.ts";
import { CATALOGUE } from "../../support/games.ts";
import { Device } from "../scenes/device.ts";

const SCREEN_ID = 100;

function deviceRecord(id, role) {
  const screenId = role === "phone" ? SCREEN_ID : null;
  return { id, role, screenId, settings: { ...DEFAULT_SETTINGS }, away: null };
}

/** A screen and a phone for each name, with their menus. Actions are recorded, not performed. */
export class Gathering {
  actions = [];

  constructor(game, names, role = "phone", catalogue = CATALOGUE) {
    const party = this.party = emptyParty(catalogue, game);
    this.screen = deviceRecord(SCREEN_ID, "screen");
    party.devices = [...names.map((_, id) => deviceRecord(id, role)), this.screen];
    party.people = names.map((name, id) => ({
      id,
      deviceId: id,
      playerId: `player ${id}`,
      name,
      character: characterFrom(id + 1),
      side: null,
      ready: false,
      gameVote: null,
      optionVotes: {},
      waited: 0,
    }));
    this.phones = names.map(() => new Device());
    this.menus = party.people.map((me, id) => {
      const dispatch = ({ action }) => isAllowed(party, me, action) && this.actions.push(action);
      return new Menus(this.phones[id].host, id, { party, dispatch });
    });
    this.change(() => {});
  }

  /** Edits the party, then refreshes everyone's menus as the room does. */
  change(edit) {
    edit(this.party);
    for (const { id } of this.party.people) this.menus[id].refresh();
  }

  drop(device) {
    this.change(() => markAway(device, 0));
  }

  /** Seats the lineup, unless a match is already there, and moves to `phase`. */
  enter(phase) {
    this.change((party) => {
      const lineup = lineupOf(party);
      party.match ??= {
        game: party.game,
        setup: { sides: lineup.map(({ side }) => side), options: optionsOf(party) },
        seats: lineup.map(({ name, character, bot, person }) => (
          { name, character, bot, personId: person?.id ?? null, pausesLeft: 3 }
        )),
      };
      party.phase = phase;
    });
  }

  pause(reason, seats, secondsLeft) {
    this.enter({ name: "paused", pause: { reason, seats, secondsLeft } });
  }

  finish(outcome, { leavers = [], irregularities = [], ...more } = {}) {
    this.enter({ name: "playing" });
    const start = { ...this.party.match, kind: "private" };
    const verdict = verdictOf(factsOf(start, { outcome, leavers, irregularities }));
    this.enter({ name: "result", result: { outcome, verdict, saved: null, ...more } });
  }
}
