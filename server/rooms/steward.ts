/** Does what a party's people ask for, where they are allowed to. */

import type { Cheer } from "../../shared/protocol/cup-view.ts";
import { Down, type Goodbye, type Up, type UpMessages } from "../../shared/protocol/messages.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import { changesIn, findTuningFault, type TuningValues } from "../../shared/sim/tuning.ts";
import { actInCup } from "../cup/actions.ts";
import type { Players } from "../services.ts";
import { type Action, isAllowed } from "./actions.ts";
import { addPerson, peopleAt, removeDevice, removePerson } from "./admission.ts";
import { applyChoice } from "./choices.ts";
import type { Connection } from "./connection.ts";
import type { Connections } from "./connections.ts";
import { gameOf } from "./lineup.ts";
import {
  type Device,
  deviceOf,
  findPerson,
  hostOf,
  isInMatch,
  type Party,
  type Person,
  screenOf,
  seatOf,
} from "./party.ts";
import type { Programme } from "./programme.ts";

const EMOTE_FRAMES = ticksIn(1);
const CHEER_FRAMES = ticksIn(0.25);

/** What a steward needs of its session. */
interface Proceedings {
  frame(): number;
  partyChanged(): void;
  toggleSeatMenus(seats: readonly number[]): void;
}

export class Steward {
  #emoteFrames = new WeakMap<Connection, number>();
  #cheerFrames = new WeakMap<Person, number>();

  constructor(
    private readonly party: Party,
    private readonly connections: Connections,
    private readonly players: Players,
    private readonly programme: Programme,
    private readonly session: Proceedings,
  ) {}

  act(person: Person, action: Action): void {
    const { party, programme, session } = this;
    if (!party.people.includes(person) || !isAllowed(party, person, action)) return;
    if (action.type === "cheer") return this.#cheer(person, action.cheer);
    session.partyChanged();
    applyChoice(party, person, action);
    const referee = programme.referee!;
    switch (action.type) {
      case "rename":
        return this.#remember(person, { name: action.name });
      case "dress":
        return this.#remember(person, { character: action.character });
      case "configure":
        return this.#remember(person, { settings: deviceOf(party, person).settings });
      case "recentre":
        return this.connections.of(person.deviceId)?.link.send(Down.recentre, null);
      case "remove":
        return this.#remove(findPerson(party, action.personId)!, person);
      case "start":
        return programme.startMatch();
      case "pause":
        return referee.askForPause(seatOf(party, person), session.frame());
      case "resume":
        return referee.resume(session.frame());
      case "claimWin":
        return referee.claimWin(session.frame());
      case "coverWithBot":
        return referee.coverTheMissing();
      case "toLobby":
        return programme.toLobby();
      case "startCup":
      case "voteInCup":
      case "hurryCup":
      case "endCup":
        return actInCup(party, person, action, programme);
    }
  }

  request(connection: Connection, request: UpMessages[typeof Up.request]): void {
    const { party, programme, session } = this;
    switch (request) {
      case "skipReplay":
        return programme.referee?.skipReplay(connection.seats, session.frame());
      case "seatMenu":
        return session.toggleSeatMenus(connection.seats);
      case "pause": {
        const seated = findPerson(party, party.match?.seats[connection.seats[0]]?.personId ?? null);
        if (!seated || party.phase.name !== "playing") return;
        if (isAllowed(party, seated, { type: "pause" })) return this.act(seated, { type: "pause" });
        return connection.link.send(Down.notice, "You have used all your pauses in this match.");
      }
      case "resume":
        // The first who may resumes it, and then the others may not.
        for (const person of peopleAt(party, connection.device)) {
          this.act(person, { type: "resume" });
        }
        return;
      case "leave":
        return this.putOut(connection.device);
    }
  }

  tune({ device, link }: Connection, changes: Record<string, unknown>): void {
    const { party, programme, session } = this;
    const host = hostOf(party);
    const hostDevice = host && deviceOf(party, host);
    const { tuning: table } = gameOf(party);
    const fault = !hostDevice || (device !== hostDevice && device !== screenOf(party, hostDevice))
      ? "Only the host of a private room can tune the game."
      : findTuningFault(table, changes);
    if (fault) return link.send(Down.notice, fault);
    party.tuning = changesIn(table, changes as TuningValues);
    if (isInMatch(party)) programme.referee!.live.retune(party.tuning);
    session.partyChanged();
  }

  emote(connection: Connection, emote: number): void {
    const [person] = peopleAt(this.party, connection.device);
    const frame = this.session.frame();
    if (!person || frame < (this.#emoteFrames.get(connection) ?? 0)) return;
    this.#emoteFrames.set(connection, frame + EMOTE_FRAMES);
    for (const { link } of this.connections.all) link.send(Down.emote, [person.id, emote]);
  }

  /** Cheers as the first person at a device who may. */
  cheerFrom({ device }: Connection, cheer: Cheer): void {
    const action = { type: "cheer", cheer } as const;
    const fan = peopleAt(this.party, device).find((one) => isAllowed(this.party, one, action));
    if (fan) this.act(fan, action);
  }

  addGuest(device: Device): void {
    if ((device.role !== "player" && device.role !== "screen") || this.party.invited) return;
    addPerson(this.party, device);
    this.session.partyChanged();
  }

  /** Takes away a device's place, and its people's. */
  putOut(device: Device, goodbye?: Goodbye): void {
    const connection = this.connections.of(device.id);
    if (connection) this.connections.dismiss(connection, goodbye);
    removeDevice(this.party, device);
    this.session.partyChanged();
  }

  #cheer(person: Person, cheer: Cheer): void {
    const frame = this.session.frame();
    if (frame < (this.#cheerFrames.get(person) ?? 0)) return;
    this.#cheerFrames.set(person, frame + CHEER_FRAMES);
    for (const { device, link } of this.connections.all) {
      if (device.role !== "phone") link.send(Down.cheer, [person.id, cheer]);
    }
  }

  #remember(person: Person, changes: Parameters<Players["update"]>[1]): void {
    if (person.playerId) this.players.update(person.playerId, changes);
  }

  #remove(person: Person, by: Person): void {
    const { party } = this;
    const device = deviceOf(party, person);
    const ownDevice = deviceOf(party, by);
    // If their guests stayed, so would they, at the same keyboard.
    const takesGuests = person.playerId !== null && device !== ownDevice;
    const othersStay = peopleAt(party, device).length > 1 && !takesGuests;
    if (device.role === "screen" || othersStay) return removePerson(party, person);
    const kicked = person !== by;
    if (kicked && device.playerId !== ownDevice.playerId) party.barred.push(device.playerId);
    const message = kicked ? "The host has removed you from this room." : "You have left the room.";
    this.putOut(device, { reason: "removed", message });
  }
}
