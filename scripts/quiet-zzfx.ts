import type { Plugin } from "vite";

const OPENING = "audioContext: new AudioContext,";

/**
 * ZzFX opens the speakers as it loads, so a browser without Web Audio could load no page that
 * imports it. Pages use only its synthesiser, and open the speakers themselves.
 */
export function quietZzfx(): Plugin {
  return {
    name: "quiet-zzfx",
    transform: {
      filter: { id: /ZzFX\.js$/ },
      handler(code) {
        if (!code.includes(OPENING)) this.error(`ZzFX no longer has "${OPENING}".`);
        return code.replace(OPENING, "");
      },
    },
  };
}
