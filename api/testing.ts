/** `fieldhouse/testing`: what a game's tests are made of. */

// The one suite that every game passes.
export { conformance, type ConformanceOptions } from "../testing/index.ts";

// A script in one seat, against the game's own bots.
export { playScripted, REACTION_TICKS, winsOf } from "../testing/scripted.ts";

// Inputs.
export { randomInput } from "../shared/sim/bots.ts";
export { padWith } from "../shared/sim/controls.ts";
export { pack } from "../shared/sim/input.ts";
export { InputSender } from "../client/net/input-sender.ts";

// A match as a client has it.
export { StateDecoder, StateEncoder } from "../shared/netcode/state-codec.ts";
export { cloneWorld, publicWorld, Simulation, worldChecksum } from "../shared/sim/simulation.ts";
export { mix } from "../shared/sim/values.ts";
