import { stored } from "../browser/stored.ts";
import { readBindings } from "./bindings.ts";

/** The keys and buttons that this device's player has chosen. */
export const bindings = stored("bindings", readBindings);
