/** What can be wrong with the declaration of a state or a secret. */

import type { Field } from "../sim/layout.ts";
import { quoted } from "../sim/wording.ts";
import { repeatsIn } from "./schema.ts";

/** A limit of the wire schema. */
const MAX_STRUCT_FIELDS = 63;

function fieldFaults(field: Field, path: string): string[] {
  switch (field?.kind) {
    case "int":
    case "flag":
      return [];
    case "real":
      if (field.jump >= 0) return [];
      return [`${path} is smooth(${quoted(field.jump)}), and needs the longest jump that glides.`];
    case "oneOf":
      if (field.names.length > 0 && field.names.every((name) => typeof name === "string")) {
        return repeatsIn(field.names, path);
      }
      return [`${path} needs its names one by one, as in oneOf("serve", "rally").`];
    case "list":
      return fieldFaults(field.item, `${path}[]`);
    case "struct": {
      const parts = Object.entries(field.fields ?? {});
      if (parts.length > MAX_STRUCT_FIELDS) {
        const limit = `a struct() holds ${MAX_STRUCT_FIELDS}. Nest some in another`;
        return [`${path} has ${parts.length} fields, and ${limit}.`];
      }
      return parts.flatMap(([name, part]) => fieldFaults(part, `${path}.${name}`));
    }
    default: {
      const makers = "real(), smooth(), angle(), int(), flag(), oneOf(), list() or struct()";
      return [`${path} is ${quoted(field)}, and must be made by calling ${makers}.`];
    }
  }
}

export function layoutFaults(layout: Field, path: string): string[] {
  if (layout?.kind === "struct") return fieldFaults(layout, path);
  return [`${path} must be a struct(). An empty one is struct({}).`];
}
