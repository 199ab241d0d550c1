import { z } from "zod";
import { MAX_CLIENT_LEAD_TICKS } from "../../shared/netcode/match-clock.ts";
import { NOISES } from "../../shared/protocol/cup-view.ts";
import { Up, type UpMessages } from "../../shared/protocol/messages.ts";
import { EMOTES } from "../../shared/protocol/party-view.ts";
import { sceneEventSchema } from "../scenes/event-schema.ts";

const whole = z.int().nonnegative();

/** The shape of every message that a device may send. Anything else ends its connection. */
export const MESSAGE_SCHEMAS: { [Type in keyof UpMessages]: z.ZodType<UpMessages[Type]> } = {
  [Up.input]: z.tuple([whole, whole, whole, whole]),
  [Up.ping]: whole,
  [Up.lead]: z.number().min(0).max(MAX_CLIENT_LEAD_TICKS),
  [Up.watch]: z.string().max(64),
  [Up.scene]: z.tuple([whole, z.enum(["menu", "game"]), sceneEventSchema]),
  [Up.request]: z.enum([
    "pause",
    "resume",
    "skipReplay",
    "seatMenu",
    "leave",
    "pictureLost",
    "pictureBack",
  ]),
  [Up.tune]: z.record(z.string().max(64), z.unknown()),
  [Up.emote]: whole.max(EMOTES.length - 1),
  [Up.addPerson]: z.null(),
  [Up.cheer]: z.object({ noise: z.enum(NOISES.map(({ id }) => id)), side: whole.nullable() }),
};
