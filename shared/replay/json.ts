import { cutOff, damaged, oversized, ReplayFault } from "./fault.ts";

const MAX_DEPTH = 16;
const MAX_VALUES = 20_000;

/**
 * Parses JSON from a stranger. One pass first refuses what would be slow to parse or to validate,
 * and tells a text that stops short from one that is wrong.
 */
export function parseBounded(text: string, part: string): unknown {
  let depth = 0;
  let values = 0;
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') quoted = !quoted;
    else if (quoted) i += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if (character === "," && ++values > MAX_VALUES) {
      throw oversized(`it holds more than ${MAX_VALUES} values`);
    } else if ((character === "[" || character === "{") && ++depth > MAX_DEPTH) {
      throw new ReplayFault(
        "too-deep",
        `This file is nested too deeply for a replay: more than ${MAX_DEPTH} levels.`,
      );
    }
  }
  if (depth > 0) throw cutOff();
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(`its ${part} is not valid JSON`);
  }
}
