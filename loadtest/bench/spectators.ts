/** A full match, which spectators join all at once and then watch. */

import { setTimeout as sleep } from "node:timers/promises";
import { baseball } from "../../games/baseball/rules/game.ts";
import { volleyball } from "../../games/volleyball/rules/game.ts";
import { MAX_SPECTATORS } from "../../shared/protocol/party-view.ts";
import { Crowd } from "../crowd.ts";
import { atOnce, besideRooms, timed, type Timing } from "./bystanders.ts";
import { Guests } from "./guests.ts";

const COUNTDOWN_MS = 3500;
const WATCH_MS = 3000;

/** Volleyball sends the most during play, and baseball the most to a newcomer. */
const GAMES = [volleyball, baseball];

export function benchSpectators(): Promise<Timing[]> {
  return besideRooms(async (server, measure) => {
    const guests = new Guests(server);
    const plan = { games: GAMES, phones: false, spectators: 0, forgetful: false };
    const crowd = new Crowd(server, plan);
    await crowd.growTo(GAMES.length);
    await sleep(COUNTDOWN_MS);
    for (const { card } of GAMES) {
      const { code } = crowd.visitors
        .find(({ client }) => client.party.peek()?.game === card.id)!.socket;
      for (const count of [5, MAX_SPECTATORS]) {
        await measure(
          `${card.id}: ${count} join`,
          () => atOnce(count, () => timed(() => guests.enter(code, "spectator"))),
        );
        await measure(`${card.id}: ${count} watch for ${WATCH_MS / 1000} s`, () => sleep(WATCH_MS));
        await guests.leave();
      }
    }
    await crowd.leave();
  });
}
