/** The pictures on the home page and in the stage vote. */

import { picture } from "fieldhouse/rules";

export const COVER = picture(`
<path fill="#7fd4f5" d="M0 0h160v100H0z"/><circle cx="138" cy="18" r="11" fill="#fff4dc"/>
<path fill="#1f9fc4" d="M0 62h160v20H0z"/><path fill="#f5d28c" d="M0 76q80-8 160 0v24H0z"/>
<path stroke="#15293e" stroke-width="3" stroke-linecap="round" d="M82 88V52"/>
<path fill="#fff4dc" stroke="#15293e" stroke-width="1.5" d="M78 52h8v20h-8zm0 7h8m-8 6h8"/>
<path fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" d="M45 12q16-3 25 9"/>
<path stroke="#a8683a" stroke-width="4" stroke-linecap="round" d="m55 42 19-13"/>
<g transform="rotate(12 44 46)"><rect x="33" y="30" width="22" height="31" rx="11" fill="#ff6b4a"/>
<path stroke="#fff" stroke-width="7" stroke-linecap="round" d="M44 40v1m7-1v1M38 63h1m9 1h2"/>
<path stroke="#0d1b2a" stroke-width="3.4" stroke-linecap="round" d="M45 40h.1m7 0h.1M45 49h4"/></g>
<circle cx="87" cy="29" r="8" fill="#fff" stroke="#15293e" stroke-width="1.5"/>
<path fill="none" stroke="#ffb627" stroke-width="3" d="M82 24q8 1 9 11"/>
<rect x="112" y="61" width="27" height="27" rx="13" fill="#b592ff"/>
<path stroke="#fff" stroke-width="7" stroke-linecap="round" d="M117 70v1m8-1v1m-7 18h2m11 0h2"/>
<path stroke="#0d1b2a" stroke-width="3.4" stroke-linecap="round" d="M116 69h.1m8 0h.1M121 79v1"/>
<path stroke="#d98f3f" stroke-width="5" stroke-linecap="round" d="m139 74 9-19"/>`);

function stage(sky: string, ground: string, scenery: string): string {
  return picture(`<path fill="${sky}" d="M0 0h160v100H0z"/>${scenery}
<path fill="${ground}" d="M0 76h160v24H0z"/>
<path fill="#fff" stroke="#15293e" stroke-width="1.5" d="M77 58h6v30h-6zm0 8h6m-6 8h6"/>`);
}

const BEACH =
  `<circle cx="136" cy="20" r="11" fill="#fff6c9"/><path fill="#1f9fc4" d="M0 60h160v20H0z"/>
<g fill="none" stroke-linecap="round"><path stroke="#a8683a" stroke-width="6" d="M20 80q0-28 12-46"/>
<path stroke="#2fa36b" stroke-width="7" d="M12 36q10-10 20-3 14-3 22 9M24 18q8 5 8 15 6-14 22-12"/>
<path stroke="#fff" stroke-width="3" d="M66 28h34a7 7 0 1 0-7-8M76 38h40a6 6 0 1 1-6 7"/></g>`;

const ICE = `<path fill="#9184cb" d="m-8 80 54-56 38 40 30-28 50 44z"/>
<path fill="#f4f8ff" d="m46 24 15 16-9-3-6 6-6-6-9 3zm68 12 12 11-12-2-11 1z"/>
<path fill="#2c7f78" d="m18 40 14 38H4zm124 4 13 34h-26z"/>
<path stroke="#fff" stroke-width="4" stroke-linecap="round" d="M20 14h.1M74 20h.1M100 10h.1M138 22h.1"/>`;

const MOON = `<circle cx="122" cy="28" r="15" fill="#d9788a"/>
<path stroke="#e8c79c" stroke-width="4" stroke-linecap="round" d="m97 36 50-16"/>
<path stroke="#fff" stroke-width="3" stroke-linecap="round" d="M14 14h.1M58 24h.1M84 10h.1M146 56h.1"/>
<path fill="#e0475b" d="m30 50 17 28H13z"/><path fill="#fff4dc" d="M22 72q-5-28 8-44 13 16 8 44z"/>
<circle cx="30" cy="48" r="4" fill="#3cc4f0"/>`;

const SHIP =
  `<circle cx="44" cy="52" r="17" fill="#fff0b8"/><path fill="#2f4f8c" d="m0 60 160-12v32H0z"/>
<path stroke="#5d3720" stroke-width="2" d="m84 0 20 30"/><circle cx="104" cy="30" r="9" fill="#2fa36b"/>
<g fill="#a8683a" stroke="#15293e" stroke-width="2.5"><circle cx="24" cy="66" r="10"/>
<circle cx="132" cy="66" r="10"/><path d="M21 57v18m7-18v18m100-18v18m7-18v18" stroke-width="1"/></g>`;

export const STAGE_ART = {
  beach: stage("#62c3f2", "#f0cd8a", BEACH),
  ice: stage("#4d489a", "#a5dcf2", ICE),
  moon: stage("#141747", "#8d8cab", MOON),
  ship: stage("#ec8f80", "#c58a4c", SHIP),
};
