/** `fieldhouse/server`: what a game's server part is made of. */

// The contract.
export type {
  Fixture,
  FixtureSave,
  Job,
  PlayerContext,
  Route,
  RouteCall,
  SeatContext,
  ServerGame,
} from "../server/games/contract.ts";

// Scenes, and the parts of the arcade's own menus.
export {
  type Button,
  button,
  field,
  image,
  type List,
  list,
  type Scene,
  scene,
  slider,
  text,
  toggle,
} from "../server/scenes/scene.ts";
export {
  BODY,
  columnsFor,
  footer,
  isolated,
  SHORT_BODY,
  status,
  title,
} from "../server/scenes/page-parts.ts";

// Documents.
export type { Documents, SaveTerms } from "../server/games/contract.ts";
export {
  MAX_DOCUMENT_BYTES,
  MAX_DOCUMENTS_PER_GAME,
  revisionOf,
  type Revisions,
  type StoredDocument,
} from "../server/records/players/document-queries.ts";
export { StoreUnavailable } from "../server/store/faults.ts";

// Routes and commands.
export { checked, Refusal } from "../server/base/refusal.ts";
export { wholeNumber } from "../server/cli/arguments.ts";
export { freshSeed } from "../server/base/seeds.ts";
