import { z } from "zod";
import { MAX_FIELD_LENGTH, type SceneEvent } from "../../shared/protocol/scene.ts";

const identifier = z.string().max(64);

/** The shape of an event. `SceneHost.handle` checks it against the element that it names. */
export const sceneEventSchema: z.ZodType<SceneEvent> = z.strictObject({
  id: identifier,
  element: identifier,
  index: z.int().min(0).optional(),
  key: identifier.optional(),
  value: z.union([z.boolean(), z.number(), z.string().max(MAX_FIELD_LENGTH)]).optional(),
});
