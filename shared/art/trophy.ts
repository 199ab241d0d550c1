/** The Fieldhouse Cup itself, as a square SVG document. */
export const TROPHY = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M28 19H12c0 18 7 27 21 30M72 19h16c0 18-7 27-21 30" fill="none" stroke="#e08e12"
 stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M45 58h10c0 10 3 15 9 19H36c6-4 9-9 9-19" fill="#e08e12"/>
<path d="M25 10h50v20c0 21-11 33-25 33S25 51 25 30" fill="#ffb627"/>
<path d="M64 10h11v20c0 21-11 33-25 33 10-6 14-18 14-33" fill="#f29f18"/>
<rect x="22" y="6" width="56" height="8" rx="4" fill="#ffd23f"/>
<path d="M32 20v10q0 9 3 15" fill="none" stroke="#fff4dc" stroke-width="3" stroke-linecap="round"/>
<path d="M50 22l3.5 8 8.5.8-6.4 5.8 1.9 8.4L50 40.6 42.5 45l1.9-8.4-6.4-5.8 8.5-.8" fill="#fff4dc"/>
<rect x="28" y="76" width="44" height="19" rx="3" fill="#a8683a"/>
<rect x="38" y="82" width="24" height="7" rx="1.5" fill="#ffd23f"/>
</svg>`;
