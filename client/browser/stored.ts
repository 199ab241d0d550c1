import { type Signal, signal } from "@preact/signals";
import { browserStorage } from "./storage.ts";

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * A value that this browser keeps, and its tabs share. `read` is given whatever was stored, or
 * null, and must make a sound value of it.
 */
export function stored<Value>(name: string, read: (kept: unknown) => Value): Signal<Value> {
  const key = `fieldhouse.${name}`;
  let kept = read(parse(browserStorage.get(key)));
  const live = signal(kept);
  live.subscribe((value) => {
    if (value !== kept) browserStorage.set(key, JSON.stringify(kept = value));
  });
  addEventListener("storage", (event) => {
    if (event.key === key) live.value = kept = read(parse(event.newValue));
  });
  return live;
}
