/** `fieldhouse/view`: what a game's pictures, sounds and pages are made of, in a browser. */

// The contract.
export type { Cast, Frame, GameClient, HudProps, View } from "../client/games/contract.ts";
export type { GamePage } from "../client/games/registry.ts";

// The players' characters, and the sides' colours.
export { Figure, type Mood } from "../client/stage/figure.ts";
export { type Build, buildOf, radiusAt } from "../client/stage/figure-body.ts";
export { createStick } from "../client/stage/figure-kit.ts";
export { BODIES, type Character, characterFrom, COLOURS } from "../shared/art/character.ts";
export { SIDES } from "../shared/art/sides.ts";

// Scenery.
export { free } from "../client/stage/freeing.ts";
export { gridIndices } from "../client/stage/grid.ts";
export { createLights } from "../client/stage/lighting.ts";
export { model, part, slab, unlitModel } from "../client/stage/modelling.ts";
export { glowMaterial, paintTexture, type Pen, spread } from "../client/stage/painting.ts";
export { DISPLAY_FONT, PALETTE } from "../client/stage/palette.ts";

// Effects.
export { watchCounter } from "../client/stage/counter.ts";
export { easeShare } from "../client/stage/easing.ts";
export { type Burst, Particles } from "../client/stage/particles.ts";
export { Ribbon, type Rung } from "../client/stage/ribbon.ts";
export { Stamps } from "../client/stage/stamps.ts";

// Sound.
export { semitones } from "../client/audio/pitch.ts";
export { BEEP, CROWD, FANFARE, SETBACK, WHISTLE } from "../client/audio/sounds.ts";
export type { Speaker } from "../client/audio/speaker.ts";
export type { Sound } from "../client/audio/synth.ts";
export { verdictOn } from "../client/stage/verdict.ts";

// The HUD.
export { Banner, Lesson, Scoreboard, sideNames } from "../client/stage/hud.tsx";

// This device's preferences.
export { botLevel, hasPlayed, notePlayed, reducedMotion } from "../client/browser/preferences.ts";
export { leftHanded } from "../client/input/names.ts";

// For a game's own pages: going to another, calls to the server, and asking before what cannot be undone.
export { goTo, showAddress } from "../client/browser/address.ts";
export { askFirst } from "../client/ui/ask-first.tsx";
export { caller } from "../client/browser/identity.ts";
export { callApi } from "../client/net/api.ts";
export { type Answer, Fault, useAction, useAnswer, Waiting } from "../client/records/requests.tsx";
export type { Leaderboard } from "../shared/protocol/records.ts";
