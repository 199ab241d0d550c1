/** The `Voicing.pitch` that is a number of semitones above a sound's own. */
export function semitones(count: number): number {
  return 2 ** (count / 12);
}
