/** A real room on pretend time. No other file of the suite knows how the server makes one. */

import { FORGETFUL_SERVICES } from "../server/forgetful-services.ts";
import type { Arrival } from "../server/rooms/admission.ts";
import { MESSAGE_SCHEMAS } from "../server/rooms/message-schemas.ts";
import { createParty, type Party } from "../server/rooms/party.ts";
import { Session, type SessionOptions } from "../server/rooms/session.ts";
import { findGame } from "../shared/games/registry.ts";
import { characterFrom } from "../shared/protocol/character.ts";
import type { UpMessage } from "../shared/protocol/messages.ts";
import { DEFAULT_SETTINGS } from "../shared/protocol/profile.ts";
import type { Game } from "../shared/sim/game.ts";
import { createRandom } from "../shared/sim/random.ts";
import type { World } from "../shared/sim/simulation.ts";
import { TICK_MS } from "../shared/sim/time.ts";
import { type Delay, type Dial, INSTANT, VirtualDevice } from "./virtual-device.ts";

const STEP_MS = TICK_MS / 4;
const COUNTDOWN_SECONDS = 3.6;
/** Long enough for a message and its answer on the slowest link. */
const ANSWER_SECONDS = 0.3;

export class VirtualRoom {
  nowMs = 1000;
  readonly random = createRandom(7);
  readonly devices: VirtualDevice[] = [];
  /** By tick: the samples that the server stepped with. */
  readonly stepped: number[][] = [];
  readonly options: SessionOptions;
  session: Session;
  #frame = 0;

  /** `adjust` may change the options, services included, before the room is made. */
  constructor(public party: Party, adjust = (options: SessionOptions) => options) {
    const recording = {
      bytes: null,
      beforeStep: ({ tick }: World, samples: readonly number[]) =>
        this.stepped[tick] = [...samples],
      suspend() {},
      end() {},
    };
    const recordings = { begin: () => recording, resume: () => null };
    const now = () => this.nowMs / TICK_MS;
    this.options = adjust({ now, services: { ...FORGETFUL_SERVICES, recordings } });
    this.session = new Session(party, this.options);
  }

  /** The server's own state of the match. */
  get world(): World {
    return this.session.referee!.live.world;
  }

  findGame(id: string): Game {
    return findGame(id)!;
  }

  enter(name: string, { role = "player", delay = INSTANT }: Entrance = {}): VirtualDevice {
    const profile = { id: name, name, character: characterFrom(1), settings: DEFAULT_SETTINGS };
    const arrival = { keyHash: name, profile, role, screenId: null, sharedOrigin: null };
    return this.add(new VirtualDevice(this, this.dialAs(arrival), delay));
  }

  add(device: VirtualDevice): VirtualDevice {
    this.devices.push(device);
    this.run(ANSWER_SECONDS);
    return device;
  }

  dialAs(arrival: Arrival): Dial {
    return (link) => {
      const connection = this.session.join(arrival, link);
      return {
        connection,
        send: (type, payload) => {
          const message = [type, MESSAGE_SCHEMAS[type].parse(payload)] as UpMessage;
          this.session.receive(connection, ...message);
        },
        close: () => this.session.drop(connection),
      };
    };
  }

  /** Everyone gets ready, and the countdown runs out. */
  start(): void {
    for (const device of this.devices.filter(({ online, person }) => online && person)) {
      device.getReady();
      this.run(ANSWER_SECONDS);
    }
    this.run(COUNTDOWN_SECONDS);
  }

  run(seconds: number, isDone = () => false): void {
    for (const end = this.nowMs + 1000 * seconds; this.nowMs < end && !isDone();) {
      this.nowMs += STEP_MS;
      const frame = Math.floor(this.nowMs / TICK_MS + 1e-6);
      if (frame > this.#frame) this.session.advance(this.#frame = frame);
      for (const device of this.devices) device.step();
    }
  }
}

interface Entrance {
  role?: Arrival["role"];
  delay?: Delay;
}

/** An empty lobby, set for the game's contest. */
export function roomFor({ card }: Game): VirtualRoom {
  return new VirtualRoom({ ...createParty("BCDF", card.id, 1), options: card.versus });
}
