/** Draws nothing. The Braille blank is the one such character that Unicode does not flag. */
export const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** The same for names that look alike: it ignores case, accents, width and what cannot be seen. */
export function nameKey(name: string): string {
  return name.normalize("NFKD").replace(INVISIBLE, "").replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}
