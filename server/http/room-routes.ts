/**
 * The only ways into a room. Colyseus's own matchmaking routes are not served, since they let any
 * client make rooms with options of its choosing.
 */

import { type Request, Router } from "express";
import { z } from "zod";
import { readRoomCode } from "../../shared/addresses/room-code.ts";
import type {
  ListedRoom,
  NewRoom,
  QueueRequest,
  SeatRequest,
} from "../../shared/protocol/entry.ts";
import { ROLES } from "../../shared/protocol/party-view.ts";
import { SECRET_PATTERN } from "../../shared/protocol/profile.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { findOptionFault, optionsFrom } from "../../shared/sim/card.ts";
import { BOT_LEVELS, type Game } from "../../shared/sim/game.ts";
import { changesIn, findTuningFault, type TuningValues } from "../../shared/sim/tuning.ts";
import { LIMITS } from "../base/limits.ts";
import { checked, Refusal } from "../base/refusal.ts";
import type { Reservation, RoomDirectory } from "../colyseus/room-directory.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Arrival } from "../party/events.ts";
import { FORGETFUL_SERVICES } from "../records/forgetful-services.ts";
import { hashSecret } from "../records/players/secrets.ts";
import type { Services } from "../records/services.ts";
import type { RoomPlan } from "../room/start.ts";
import { playerSecret } from "./credentials.ts";
import { AddressLimit, addressOf, networkOf } from "./rate-limits.ts";

const name = z.string().max(64);

const NewRoomBody: z.ZodType<NewRoom> = z.object({
  game: name,
  startAtOnce: z.boolean().optional(),
  botLevel: z.enum(BOT_LEVELS).optional(),
  options: z.record(name, name).optional(),
  tuning: z.record(name, z.unknown()).optional(),
  fixture: z.string().max(256).optional(),
  forgetful: z.boolean().optional(),
});

const SeatBody: z.ZodType<SeatRequest> = z.object({
  version: name,
  edition: name.optional(),
  deviceKey: z.string().regex(SECRET_PATTERN),
  role: z.enum([...ROLES, "handheld"]).optional(),
  screenId: z.int().optional(),
  resuming: z.boolean().optional(),
});

const QueueBody: z.ZodType<QueueRequest> = z.object({
  version: name,
  edition: name.optional(),
  perSide: z.literal([1, 2]),
  returning: z.boolean().optional(),
});

const MAX_LISTED = 30;

export interface RoomRouteOptions {
  catalogue: Catalogue;
  services: Services;
  directory: RoomDirectory;
  adminToken?: string;
}

function gameNamed(catalogue: Catalogue, id: string): Game {
  const game = catalogue.find(id);
  if (!game) throw new Refusal(404, "There is no such game.", "unknown");
  return game;
}

function checkVersion(
  catalogue: Catalogue,
  { version, edition = catalogue.edition }: SeatRequest | QueueRequest,
): void {
  if (version === PROTOCOL_VERSION && edition === catalogue.edition) return;
  throw new Refusal(409, "This page is older than the server. Reload it.", "stale");
}

/** A server's address is a path, which is on whichever origin the page came from. */
function addressed(seat: Reservation, request: Request): Reservation {
  return seat.publicAddress ? { ...seat, publicAddress: request.host + seat.publicAddress } : seat;
}

export function roomRoutes(
  { catalogue, services, directory, adminToken }: RoomRouteOptions,
): Router {
  const router = Router();
  const newRooms = new AddressLimit(LIMITS.newRoomsPerMinute, "new rooms", adminToken);
  const wrongCodes = new AddressLimit(LIMITS.wrongCodesPerMinute, "wrong codes", adminToken);

  router.get("/rooms", async (_, response) => {
    const rooms = await directory.list();
    const listed: ListedRoom[] = rooms.flatMap((room) => room.metadata?.listing ?? []);
    response.json(listed.slice(0, MAX_LISTED));
  });

  router.post("/rooms", async (request, response) => {
    const secret = playerSecret(request);
    const { options = {}, tuning = {}, ...body } = checked(NewRoomBody, request.body);
    const game = gameNamed(catalogue, body.game);
    const fault = findOptionFault(game.card, options) ?? findTuningFault(game.tuning, tuning);
    if (fault) throw new Refusal(400, fault);
    await newRooms.spend(request);
    const plan: RoomPlan = {
      game: body.game,
      options,
      tuning: changesIn(game.tuning, tuning as TuningValues),
      botLevel: body.botLevel ?? "normal",
      startAtOnce: body.startAtOnce ?? false,
      forgetful: body.forgetful,
      addresses: [addressOf(request)],
    };
    if (body.fixture) {
      const { id: playerId } = await services.players.identify(secret);
      Object.assign(plan, {
        fixture: { playerId, ticket: body.fixture },
        startAtOnce: true,
        tuning: {},
      });
    }
    response.json({ code: await directory.create(plan) });
  });

  router.post("/rooms/:code/seats", async (request, response) => {
    const secret = playerSecret(request);
    const body = checked(SeatBody, request.body);
    checkVersion(catalogue, body);
    await wrongCodes.check(request);
    const code = readRoomCode(request.params.code);
    if (!code) throw new Refusal(404, "A room code has four to six letters.", "unknown");
    const address = addressOf(request);
    const room = await directory.find(code, address).catch(async (error) => {
      if (error.reason === "unknown" || error.reason === "ended") await wrongCodes.spend(request);
      throw error;
    });
    const { players } = room.metadata?.forgetful ? FORGETFUL_SERVICES : services;
    const arrival: Arrival = {
      keyHash: hashSecret(body.deviceKey),
      profile: await players.identify(secret),
      role: body.role ?? null,
      screenId: body.screenId ?? null,
      resuming: body.resuming ?? false,
    };
    response.json(addressed(await directory.reserve(room, { ...arrival, address }), request));
  });

  router.post("/queues/:game/seats", async (request, response) => {
    const secret = playerSecret(request);
    const body = checked(QueueBody, request.body);
    checkVersion(catalogue, body);
    const { perSide } = body;
    const { card } = gameNamed(catalogue, request.params.game);
    if (perSide > card.seating(optionsFrom(card, card.versus)).perSide.max) {
      throw new Refusal(400, `${card.title} is played one a side.`);
    }
    await newRooms.spend(request);
    const { id: playerId } = await services.players.identify(secret);
    const rating = await services.results.rating(playerId, card.id);
    const network = networkOf(request.ip);
    const entrant = {
      game: card.id,
      options: card.versus,
      perSide,
      playerId,
      rating,
      network,
      address: addressOf(request),
    };
    response.json(addressed(await directory.enqueue(entrant, body.returning), request));
  });

  return router;
}
