/** Who a secret belongs to. The store has the last word; memory stands in while it cannot. */

import type { Profile } from "../../../shared/protocol/profile.ts";
import { Refusal } from "../../base/refusal.ts";
import type { Players } from "../services.ts";
import { StoreUnavailable } from "../../store/faults.ts";
import type { Store } from "../store.ts";
import { arcadeIdOf } from "./arcade-id.ts";
import { newcomer } from "./newcomer.ts";
import { PlayerNews } from "./news.ts";
import type { ProfileChanges } from "./player-queries.ts";
import { hashSecret, playerIdFor } from "./secrets.ts";

/** How many devices are remembered, to be recognised in an outage. */
export const MAX_REMEMBERED = 10_000;

export const BANNED_MESSAGE = "The operator of this server has banned you from playing here.";

/** `identify` refuses a banned player. `authenticate` does not: their data is still theirs. */
export interface PlayerDirectory extends Players {
  /** As `identify`, but it never guesses: in an outage it rejects with `StoreUnavailable`. */
  authenticate(secret: string): Promise<Profile>;
  /** Whether using `secret` would make a player. In an outage, whether it is not remembered. */
  isNew(secret: string): Promise<boolean>;
  /** Reaches rooms too, running or saved. False if there is no such player. */
  rename(id: string, name: string): Promise<boolean>;
  /** False if there is no such player. */
  setBanned(id: string, banned: boolean): Promise<boolean>;
  /** Erases a player and all that is theirs. */
  delete(id: string): Promise<void>;
  news: PlayerNews;
  /** Null while the store has been away since the server started. */
  arcadeId(): Promise<string | null>;
}

/** Sets a key, and drops the one that was set longest ago once there are too many. */
function remember<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > MAX_REMEMBERED) map.delete(map.keys().next().value!);
}

export function createPlayers(store: Store, news = new PlayerNews()): PlayerDirectory {
  const idsBySecretHash = new Map<string, string>();
  const profiles = new Map<string, Profile>();
  /** By player: changes that the store has yet to commit. */
  const unsaved = new Map<string, ProfileChanges>();
  const bannedIds = new Set<string>();

  news.listen((event) => {
    const { playerId } = event;
    const known = profiles.get(playerId);
    switch (event.type) {
      case "renamed":
        return known && profiles.set(playerId, { ...known, name: event.name });
      case "banned":
        return bannedIds.add(playerId);
      case "pardoned":
        return bannedIds.delete(playerId);
      case "deleted":
        return profiles.delete(playerId);
    }
  });

  function present(secretHash: string, stored: Profile): Profile {
    const profile = { ...stored, ...unsaved.get(stored.id) };
    remember(idsBySecretHash, secretHash, profile.id);
    remember(profiles, profile.id, profile);
    return { ...profile };
  }

  function enrol(secret: string, secretHash: string, generation = 0): Profile {
    const profile = newcomer(playerIdFor(secret, generation));
    // The queue logs a write that it drops, and the next visit makes the same player again.
    store.write("enrol", { secretHash, profile, generation, now: Date.now() }).catch(() => {});
    return profile;
  }

  async function authenticate(secret: string): Promise<Profile> {
    const secretHash = hashSecret(secret);
    const device = await store.read("lookUpDevice", secretHash);
    const { banned, ...profile } = "owner" in device
      ? device.owner
      : { ...enrol(secret, secretHash, device.generation), banned: false };
    bannedIds[banned ? "add" : "delete"](profile.id);
    return present(secretHash, profile);
  }

  async function recognise(secret: string): Promise<Profile> {
    const secretHash = hashSecret(secret);
    const remembered = profiles.get(idsBySecretHash.get(secretHash) ?? "");
    if (remembered && !store.health().up) return { ...remembered };
    try {
      return await authenticate(secret);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      return present(secretHash, remembered ?? enrol(secret, secretHash));
    }
  }

  return {
    authenticate,
    news,
    arcadeId: arcadeIdOf(store),

    async identify(secret) {
      const profile = await recognise(secret);
      if (bannedIds.has(profile.id)) throw new Refusal(403, BANNED_MESSAGE, "removed");
      return profile;
    },

    async isNew(secret) {
      const secretHash = hashSecret(secret);
      if (profiles.has(idsBySecretHash.get(secretHash) ?? "")) return false;
      if (!store.health().up) return true;
      return !await store.read("profileOfDevice", secretHash).catch(() => null);
    },

    update(id, changes) {
      const known = profiles.get(id);
      if (known) profiles.set(id, { ...known, ...changes });
      const pending = { ...unsaved.get(id), ...changes };
      unsaved.set(id, pending);
      store.write("updatePlayer", { id, changes }).catch(() => {}).finally(() => {
        if (unsaved.get(id) === pending) unsaved.delete(id);
      });
      // This comes with each key that is typed, so saved rooms are left until they are resumed.
      if (changes.name) news.announce({ type: "renamed", playerId: id, name: changes.name });
    },

    async rename(playerId, name) {
      if (!await store.attempt("moderatePlayer", { id: playerId, name })) return false;
      news.announce({ type: "renamed", playerId, name });
      await store.attempt("reviseSavedRooms", { playerId, name });
      return true;
    },

    async setBanned(playerId, banned) {
      const bannedAt = banned ? Date.now() : null;
      if (!await store.attempt("moderatePlayer", { id: playerId, bannedAt })) return false;
      news.announce({ type: banned ? "banned" : "pardoned", playerId });
      return true;
    },

    async delete(id) {
      await store.attempt("deletePlayer", id);
      news.announce({ type: "deleted", playerId: id });
    },
  };
}
