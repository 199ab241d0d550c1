import { type Client, CloseCode, matchMaker, Room } from "@colyseus/core";
import { getLogger } from "@logtape/logtape";
import { PAIRED, type QueueRequest } from "../../shared/protocol/entry.ts";
import type { Options } from "../../shared/sim/card.ts";
import { giveWay } from "../pacing.ts";
import type { PlayerEvent, PlayerNews } from "../players/news.ts";
import { formGroups, type Waiter } from "./pairing.ts";
import { PARTY_ROOM } from "./party-room.ts";
import type { RoomPlan } from "../room/start.ts";
import { relayedRefusal } from "./relayed-refusal.ts";

export const QUEUE_ROOM = "queue";

export interface QueueTicket extends Pick<QueueRequest, "perSide"> {
  game: string;
  /** Those of the game's contest between two sides. */
  options: Options;
  playerId: string;
  rating: number;
  /** The network that the request came from. It is held only while the player waits. */
  network: string;
}

const ROUND_MS = 500;
const log = getLogger(["fieldhouse", "queue"]);

/** Those who wait for a quick match of one game and team size. They send nothing. */
abstract class QueueRoom extends Room {
  protected abstract news: PlayerNews;
  override patchRate = ROUND_MS;
  override maxMessagesPerSecond = 5;
  #waiting = new Map<string, Waiter & { client: Client; network: string }>();
  #stopListening?: () => void;

  #follow = ({ type, playerId }: PlayerEvent): void => {
    if (type !== "banned" && type !== "deleted") return;
    // After an error a page asks to queue again, which is how a banned player is told why.
    const how = type === "banned" ? CloseCode.WITH_ERROR : CloseCode.CONSENTED;
    this.#waiting.get(playerId)?.client.leave(how);
    this.#waiting.delete(playerId);
  };

  override onCreate(first: QueueTicket): void {
    this.clock.setInterval(() => this.#pair(first), ROUND_MS);
    this.#stopListening = this.news.listen(this.#follow);
  }

  override onDispose(): void {
    this.#stopListening?.();
  }

  override onJoin(client: Client, { playerId, rating, network }: QueueTicket): void {
    // Nobody is paired with their own second tab.
    this.#waiting.get(playerId)?.client.leave(CloseCode.CONSENTED);
    this.#waiting.set(playerId, { client, playerId, rating, network, waitedSeconds: 0 });
    client.userData = playerId;
    this.news.repeat(playerId, this.#follow);
  }

  override onLeave(client: Client): void {
    if (this.#waiting.get(client.userData)?.client === client) {
      this.#waiting.delete(client.userData);
    }
  }

  #pair({ game, options, perSide }: QueueTicket): void {
    const waiters = [...this.#waiting.values()];
    for (const waiter of waiters) waiter.waitedSeconds += ROUND_MS / 1000;
    for (const group of formGroups(waiters, perSide === 1 ? 2 : 4)) {
      const invited = group.map((waiter) => waiter.playerId);
      for (const playerId of invited) this.#waiting.delete(playerId);
      const plan: RoomPlan = {
        game,
        options,
        tuning: {},
        botLevel: "normal",
        startAtOnce: true,
        invited,
        networks: group.map(({ network }) => group.findIndex((other) => other.network === network)),
      };
      giveWay("new")
        .then(() => matchMaker.createRoom(PARTY_ROOM, plan))
        .then(({ roomId }) => group.forEach(({ client }) => client.send(PAIRED, roomId)))
        .catch((error) => {
          if (!relayedRefusal(error)) {
            log.error("No room could be made for a quick match: {error}", { error });
          }
          // They ask to queue again, and are told if the server is full.
          for (const { client } of group) client.leave(CloseCode.WITH_ERROR);
        });
    }
  }
}

export function defineQueueRoom(news: PlayerNews): new () => Room {
  return class extends QueueRoom {
    protected news = news;
  };
}
