/** What a player would lose with their device. */
export interface Belongings {
  matchCount: number;
  /** The games in which they have a rating. */
  ratedGames: string[];
  bestCount: number;
  /** What games keep for them, each in its game's words. */
  saved: string[];
  hasRecoveryCode: boolean;
}

export function hasSomethingToLose({ matchCount, saved }: Belongings): boolean {
  return matchCount > 0 || saved.length > 0;
}
