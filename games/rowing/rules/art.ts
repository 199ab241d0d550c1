/** The pictures of the game and its courses, for menus. */

import { picture } from "fieldhouse/rules";

export const art = picture(`
<path fill="#1f9bc4" d="M0 0h160v100H0z"/>
<path fill="#f0d9a0" d="M0 0h92C70 22 30 20 0 46zM160 100H84c26-8 52-22 76-50z"/>
<path fill="#2fa36b" d="M0 0h82C62 17 28 15 0 38zM160 100H98c22-8 42-20 62-40z"/>
<g fill="#1d7a50"><circle cx="14" cy="12" r="9"/><circle cx="33" cy="6" r="7"/>
<circle cx="148" cy="90" r="9"/></g>
<circle cx="120" cy="12" r="4" fill="#ffb627"/><circle cx="146" cy="42" r="4" fill="#ffb627"/>
<g transform="translate(82 52) rotate(-27)" stroke-linecap="round">
<path d="M-34-7-72-16M-34 7-72 16M-40 0h-22" stroke="#d8f6ff" stroke-width="3" opacity=".7"/>
<g fill="#d8f6ff"><circle cx="-13" cy="-27" r="6"/><circle cx="-13" cy="27" r="6"/></g>
<path d="M38 0C24-17-14-17-32-9V9C-14 17 24 17 38 0z" fill="#ff6b4a" stroke="#fff4dc"
 stroke-width="2.5"/>
<path d="M27 0C16-11-12-11-26-6V6C-12 11 16 11 27 0z" fill="#d9a35f"/>
<path d="M6-5-8-24M6 5-8 24" stroke="#fff4dc" stroke-width="2.5"/>
<path d="M-6-21-11-28M-6 21-11 28" stroke="#ffb627" stroke-width="6"/>
<g stroke="#0d1b2a"><circle cx="-3" cy="-6" r="6" fill="#ffd23f"/>
<circle cx="-3" cy="6" r="6" fill="#b592ff"/></g></g>`);

/** A river seen from above, with a boat at its start. */
export function courseArt(land: string, water: string, dots: string, river: string): string {
  const line = `d="${river}" fill="none" stroke-linejoin="round"`;
  return picture(`
<path fill="${land}" d="M0 0h160v100H0z"/>
<path d="M8 12h150M2 38h160M12 64h150M0 91h160" stroke="${dots}" stroke-width="11"
 stroke-linecap="round" stroke-dasharray="0 23 0 9 0 31"/>
<path ${line} stroke="#fff4dc" stroke-width="23"/>
<path ${line} stroke="${water}" stroke-width="18"/>
<path ${line} stroke="#fff" stroke-width="1.5" stroke-dasharray="5 11" opacity=".6"/>
<path d="M4 72q9-9 20 0-11 9-20 0z" fill="#ff6b4a" stroke="#fff4dc" stroke-width="1.5"/>`);
}
