import { characterFrom } from "../../../shared/art/character.ts";
import { DEFAULT_SETTINGS, type Profile } from "../../../shared/protocol/profile.ts";
import { pleasantName } from "./names.ts";

/** A player as they begin. Their name and look follow from their id. */
export function newcomer(id: string): Profile {
  const bytes = Buffer.from(id, "base64url");
  return {
    id,
    name: pleasantName(bytes.readUInt32LE(0)),
    character: characterFrom(bytes.readUInt32LE(4)),
    settings: { ...DEFAULT_SETTINGS },
  };
}
