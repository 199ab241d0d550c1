/** A real room on pretend time. No other file of the suite knows how the server makes one. */

import { type Catalogue, catalogueOf } from "../server/games/catalogue.ts";
import type { Arrival } from "../server/party/events.ts";
import { createParty, type Party } from "../server/party/party.ts";
import { FORGETFUL_SERVICES } from "../server/records/forgetful-services.ts";
import { MESSAGE_SCHEMAS } from "../server/room/message-schemas.ts";
import { receive } from "../server/room/receive.ts";
import { type LoopOptions, RoomLoop } from "../server/room/room-loop.ts";
import { characterFrom } from "../shared/art/character.ts";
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
  readonly options: LoopOptions;
  loop: RoomLoop;
  #serverTick = 0;

  /** `adjust` may change the options, services included, before the room is made. */
  constructor(party: Party, adjust = (options: LoopOptions) => options) {
    const recording = {
      bytes: null,
      beforeStep: ({ tick }: World, samples: readonly number[]) =>
        this.stepped[tick] = [...samples],
      suspend() {},
      end() {},
    };
    const recordings = { begin: () => recording, resume: () => null };
    this.options = adjust({
      services: { ...FORGETFUL_SERVICES, recordings },
      fixture: null,
      now: () => this.nowMs / TICK_MS,
      sharedTick: (latest) => latest,
      onChange() {},
      onClose() {},
    });
    this.loop = new RoomLoop(party, this.options);
  }

  get party(): Party {
    return this.loop.party;
  }

  /** The server's own state of the match, with every step taken that it is owed. */
  currentWorld(): World {
    this.loop.catchUp();
    return this.loop.match!.runner.world;
  }

  findGame(id: string): Game {
    return this.party.catalogue.find(id)!;
  }

  enter(name: string, { role = "player", delay = INSTANT }: Entrance = {}): VirtualDevice {
    const profile = { id: name, name, character: characterFrom(1), settings: DEFAULT_SETTINGS };
    const arrival = {
      keyHash: name,
      profile,
      role,
      screenId: null,
      resuming: false,
    };
    return this.add(new VirtualDevice(this, this.dialAs(arrival), delay));
  }

  add(device: VirtualDevice): VirtualDevice {
    this.devices.push(device);
    this.run(ANSWER_SECONDS);
    return device;
  }

  dialAs(arrival: Arrival): Dial {
    return (link) => {
      const connection = this.loop.join(arrival, link);
      return {
        connection,
        send: (type, payload) => {
          const message = [type, MESSAGE_SCHEMAS[type].parse(payload)] as UpMessage;
          receive(this.loop, connection, ...message);
        },
        close: () => this.loop.drop(connection),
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
      const tick = Math.floor(this.nowMs / TICK_MS + 1e-6);
      if (tick > this.#serverTick) this.loop.advance(this.#serverTick = tick);
      for (const device of this.devices) device.step();
    }
  }
}

interface Entrance {
  role?: Arrival["role"];
  delay?: Delay;
}

export function emptyParty(catalogue: Catalogue, game: string): Party {
  return createParty(catalogue, { code: "BCDF", game, seed: 1, secret: crypto.randomUUID() });
}

/** An empty lobby, set for the game's contest. */
export function roomFor(game: Game): VirtualRoom {
  const { id, versus } = game.card;
  return new VirtualRoom({ ...emptyParty(catalogueOf([{ game }]), id), options: versus });
}
