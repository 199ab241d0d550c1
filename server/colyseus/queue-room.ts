/** The Colyseus room that joins a `QuickMatchQueue` to sockets, and makes a room for each group. */

import { type Client, CloseCode, matchMaker, Room } from "@colyseus/core";
import { PAIRED, ROLL_CALL } from "../../shared/protocol/queue.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Allowance } from "../base/allowance.ts";
import { giveWay } from "../base/pacing.ts";
import type { PlayerEvent, PlayerNews } from "../records/players/news.ts";
import { type QueueTicket, QuickMatchQueue, ROUND_SECONDS } from "../matchmaking/queue.ts";
import { createPartyRoom } from "./room-creation.ts";

type Queued = QueueTicket & { client: Client; giveBackSocket(): void };

/** Longer than a room waits for all who were paired. */
const PLACE_KEPT_SECONDS = 60;
/** On this, a page asks to queue again, and is told why if it cannot. */
const ASK_AGAIN = CloseCode.WITH_ERROR;

function placeKey({ game, perSide, playerId }: Omit<QueueTicket, "waitedSeconds">): string {
  return `fieldhouse:place:${game}:${perSide}:${playerId}`;
}

/** It is kept outside the room, which ends once it is empty. */
function keepPlace(ticket: QueueTicket): void {
  matchMaker.presence.setex(placeKey(ticket), String(ticket.waitedSeconds), PLACE_KEPT_SECONDS);
}

/** How long someone who has just been in this queue had waited. */
export async function keptWait(ticket: Omit<QueueTicket, "waitedSeconds">): Promise<number> {
  return Number(await matchMaker.presence.get(placeKey(ticket)) ?? 0);
}

async function sendToRoom(catalogue: Catalogue, group: Queued[]): Promise<void> {
  const [{ game }] = group;
  await giveWay("new");
  group.forEach(keepPlace);
  try {
    const { roomId } = await createPartyRoom({
      game,
      options: catalogue.find(game)!.card.versus,
      tuning: {},
      botLevel: "normal",
      startAtOnce: true,
      addresses: group.map(({ address }) => address),
      invited: group.map(({ playerId }) => playerId),
      networks: group.map(({ network }) => group.findIndex((other) => other.network === network)),
    });
    for (const { client } of group) client.send(PAIRED, roomId);
  } catch {
    for (const { client } of group) client.leave(ASK_AGAIN);
  }
}

export function defineQueueRoom(
  { catalogue, sockets, news }: { catalogue: Catalogue; sockets: Allowance; news: PlayerNews },
): new () => Room {
  return class QueueRoom extends Room {
    override patchRate = ROUND_SECONDS * 1000;
    override maxMessagesPerSecond = 5;
    #queue!: QuickMatchQueue<Queued>;
    #stopListening?: () => void;

    #follow = ({ type, playerId }: PlayerEvent): void => {
      const ticket = this.#queue.ticketOf(playerId);
      if (!ticket || (type !== "banned" && type !== "deleted")) return;
      this.#queue.remove(ticket);
      ticket.client.leave(type === "banned" ? ASK_AGAIN : CloseCode.CONSENTED);
    };

    override onCreate({ perSide }: QueueTicket): void {
      this.#queue = new QuickMatchQueue<Queued>(perSide === 1 ? 2 : 4, {
        // A round can call hundreds, and writing to them all at once would hold up the ticks.
        callRoll: ({ client }) => void giveWay("begun").then(() => client.send(ROLL_CALL)),
        onSilent(ticket) {
          keepPlace(ticket);
          ticket.client.leave(ASK_AGAIN);
        },
        onPaired: (group) => void sendToRoom(catalogue, group),
      });
      this.onMessage(ROLL_CALL, (client) => this.#queue.answer(client.userData));
      this.clock.setInterval(() => this.#queue.playRound(), ROUND_SECONDS * 1000);
      this.#stopListening = news.listen(this.#follow);
    }

    override onDispose(): void {
      this.#stopListening?.();
    }

    override onJoin(client: Client, ticket: QueueTicket): void {
      const former = this.#queue.ticketOf(ticket.playerId);
      client.userData = { ...ticket, client, giveBackSocket: sockets.take(ticket.address) };
      this.#queue.add(client.userData);
      former?.client.leave(CloseCode.CONSENTED);
      news.repeat(ticket.playerId, this.#follow);
    }

    override onLeave(client: Client): void {
      const ticket: Queued | undefined = client.userData;
      if (!ticket) return;
      this.#queue.remove(ticket);
      ticket.giveBackSocket();
    }
  };
}
