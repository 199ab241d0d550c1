/** A recovery code is written down and typed back by hand, so it is in Crockford's base 32. */

export const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** 100 bits: too many to guess, even offline from a stolen hash. */
export const CODE_LENGTH = 20;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const SEPARATORS = /[\s\p{Pd}\p{Cf}\u2212._]/gu;

/** The code in what someone typed, or in a link that they pasted; null if there is none. */
export function readRecoveryCode(typed: string): string | null {
  const code = typed.split("#").at(-1)!.normalize("NFKC").toUpperCase()
    .replace(SEPARATORS, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return CODE.test(code) ? code : null;
}

/** In groups of four, with dashes. */
export function spellRecoveryCode(code: string): string {
  return code.match(/.{4}/g)!.join("-");
}
