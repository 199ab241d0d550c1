import { characterFrom } from "../../shared/art/character.ts";
import { DEFAULT_SETTINGS } from "../../shared/protocol/profile.ts";
import { freshSeed } from "../base/seeds.ts";
import { firstPlayerId } from "./players/secrets.ts";
import type { Services } from "./services.ts";

/** For the rooms of a load test, which must leave nothing in an operator's store. */
export const FORGETFUL_SERVICES: Services = {
  players: {
    identify: (secret) =>
      Promise.resolve({
        id: firstPlayerId(secret),
        name: "Visitor",
        character: characterFrom(0),
        settings: DEFAULT_SETTINGS,
      }),
    update() {},
  },
  results: {
    record: () => Promise.reject(new Error("This room keeps no results.")),
    rating: () => Promise.resolve(0),
  },
  recordings: { begin: () => null, resume: () => null },
  dailySeeds: { seedOf: freshSeed },
};
