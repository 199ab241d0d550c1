import type { SceneEvent } from "../../shared/protocol/scene.ts";
import type { PartyEvent } from "../party/events.ts";
import type { Party } from "../party/party.ts";
import {
  findPerson,
  gameOf,
  hostOf,
  isChoosing,
  isInPlay,
  isPresent,
  pauseOf,
  seatOf,
} from "../party/queries.ts";
import type { SceneHost } from "../scenes/host.ts";
import type { Scene } from "../scenes/scene.ts";
import { characterMenu } from "./character.ts";
import { gameVote, optionMenu } from "./choices.ts";
import { cupMenu, cupSetupMenu, endCupMenu, leaveCupMenu, moreMenu } from "./cup.ts";
import { botsMenu, hostMenu, peopleMenu } from "./host.ts";
import { abandonMenu, gatheringMenu, lostScreenMenu, pauseMenu, waitingMenu } from "./interlude.ts";
import { lobbyMenu } from "./lobby.ts";
import { HOME, type Menu, type Page } from "./menu.ts";
import { resultMenu } from "./result.ts";
import { settingsMenu } from "./settings.ts";
import { teamMenu } from "./team.ts";

/** Where the party is kept, and where what people do to it goes. */
export interface PartyHolder {
  readonly party: Party;
  dispatch(event: PartyEvent): void;
}

/**
 * One person's menus. Each is a function from the party to a scene, declared afresh on every
 * change; the scene host sends the differences.
 */
export class Menus {
  #page = HOME;
  #declaredFrom: Party | null = null;

  constructor(
    private readonly scenes: SceneHost,
    private readonly personId: number,
    private readonly room: PartyHolder,
  ) {}

  /** A press is judged by the party as it is now, even if its device has yet to be shown that. */
  handle(event: SceneEvent): void {
    if (this.#declaredFrom !== this.room.party) this.refresh();
    this.scenes.handle(event);
  }

  refresh(): void {
    const { scenes, personId, room } = this;
    const party = this.#declaredFrom = room.party;
    const me = findPerson(party, personId);
    if (!me || (isInPlay(party) && seatOf(party, me) >= 0 && isPresent(party, me))) {
      this.#page = HOME;
      return scenes.leave();
    }
    const menu: Menu = {
      party,
      me,
      act: (action) => room.dispatch({ type: "acted", personId, action }),
      open: (page) => {
        this.#page = page;
        this.refresh();
      },
    };
    if (!canStayOn(menu, this.#page)) this.#page = HOME;
    if (this.#page.name === "character" && this.#page.nameNow !== me.name) {
      // Entering afresh drops what the device has in its field, and the keys still on their way.
      this.#page = { ...this.#page, nameBefore: me.name, nameNow: me.name, refused: undefined };
      return scenes.enter(declare(menu, this.#page));
    }
    scenes.show(declare(menu, this.#page));
  }
}

/** A page closes when what it is about has passed: the host's role, the lobby, or the game. */
function canStayOn({ party, me }: Menu, page: Page): boolean {
  const [host, between] = [hostOf(party) === me, isChoosing(party)];
  switch (page.name) {
    case "home":
    case "character":
    case "settings":
      return true;
    case "team":
    case "game":
      return between;
    case "option": {
      const option = gameOf(party).card.options[page.option];
      return between && option !== undefined && (option.voted || host);
    }
    case "host":
    case "people":
      return host;
    case "bots":
      return host && between;
    case "abandon":
      return host && pauseOf(party) !== null;
    case "cup":
      return host && between && party.phase.name === "lobby";
    case "more":
    case "leaveCup":
      return party.cup !== null;
    case "endCup":
      return host && party.cup !== null;
  }
}

function declare(menu: Menu, page: Page): Scene {
  switch (page.name) {
    case "home":
      return homeMenu(menu);
    case "character":
      return characterMenu(menu, page);
    case "team":
      return teamMenu(menu);
    case "game":
      return gameVote(menu);
    case "option":
      return optionMenu(menu, page);
    case "host":
      return hostMenu(menu);
    case "bots":
      return botsMenu(menu);
    case "people":
      return peopleMenu(menu, page);
    case "settings":
      return settingsMenu(menu, page);
    case "abandon":
      return abandonMenu(menu);
    case "cup":
      return cupSetupMenu(menu);
    case "more":
      return moreMenu(menu, menu.party.cup!);
    case "leaveCup":
      return leaveCupMenu(menu);
    case "endCup":
      return endCupMenu(menu);
  }
}

/** What someone is shown until they open a page. */
export function homeMenu(menu: Menu): Scene {
  const { party, me } = menu;
  if (!isPresent(party, me)) return lostScreenMenu(menu);
  switch (party.phase.name) {
    case "gathering":
      return gatheringMenu(menu);
    case "lobby":
      return party.cup ? cupMenu(menu, party.cup) : lobbyMenu(menu);
    case "loading":
    case "playing":
      return party.cup ? cupMenu(menu, party.cup) : waitingMenu(menu);
    case "paused":
    case "regrouping":
      return seatOf(party, me) >= 0 ? pauseMenu(menu, pauseOf(party)!) : waitingMenu(menu);
    case "result":
      return resultMenu(menu, party.phase.result);
  }
}
