import type { Character } from "../art/character.ts";
import type { BotLevel } from "../sim/game.ts";

/** Who sits in a seat, as every device is shown it. The rules never see this. */
export interface SeatLabel {
  name: string;
  character: Character;
  /** Null for a person. */
  bot: BotLevel | null;
}
