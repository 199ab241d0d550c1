/** What `fieldhouse replay verify` makes of a file. */

import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { clockTime, describeScores } from "../../shared/replay/wording.ts";
import { type FaultReason, ReplayFault } from "../../shared/replay/fault.ts";
import { checkFileSize, readReplay } from "../../shared/replay/file.ts";
import { MAX_FILE_BYTES } from "../../shared/replay/format.ts";
import { readRulesLabel, rulesLabel } from "../../shared/replay/rules-label.ts";
import { Script, unknownGame } from "../../shared/replay/script.ts";
import { type Divergence, findDivergence } from "../../shared/replay/verify.ts";
import type { Outcome } from "../../shared/sim/game.ts";
import type { Catalogue } from "../games/catalogue.ts";

export interface Verdict {
  matches: boolean;
  reason: "matches" | "differs" | "rules-differ" | "unreadable" | FaultReason;
  /** One line, for people. */
  message: string;
  /** The rest is there if the file could be played. */
  game?: string;
  ticks?: number;
  outcome?: Outcome | null;
  rules?: { recorded: string; current: string };
  divergence?: Divergence | null;
}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "There is no permission to read this file.",
};

function judge(script: Script): Verdict {
  const { game, ticks, sameRules, replay } = script;
  const { outcome } = replay;
  const divergence = findDivergence(script);
  const rules = { recorded: readRulesLabel(replay.rules), current: rulesLabel(game) };
  const result = outcome ? describeScores(outcome) : "unfinished";
  const finding = divergence
    ? `Does not match: ${divergence.field} differs at ${clockTime(divergence.tick)}.`
    : `Matches: ${game.card.title}, ${clockTime(ticks)}, ${result}.`;
  const caveat = ` The rules differ: it was played under version ${rules.recorded}, and these ` +
    `are version ${rules.current}.`;
  return {
    matches: !divergence,
    reason: !sameRules ? "rules-differ" : divergence ? "differs" : "matches",
    message: sameRules ? finding : finding + caveat,
    game: replay.game,
    ticks,
    outcome,
    rules,
    divergence,
  };
}

export async function verifyFile(catalogue: Catalogue, path: string): Promise<Verdict> {
  try {
    // A pipe has no size to ask for, so read at most one byte too many.
    const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
    checkFileSize(bytes.length);
    const replay = await readReplay(bytes.toString());
    const game = catalogue.find(replay.game);
    if (!game) throw unknownGame(replay);
    return judge(new Script(game, replay));
  } catch (error) {
    if (error instanceof ReplayFault) {
      return { matches: false, reason: error.reason, message: error.message };
    }
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const message = FILE_ERRORS[code] ?? `This file cannot be read (${code}).`;
    return { matches: false, reason: "unreadable", message };
  }
}
