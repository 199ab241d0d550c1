import { button, type Card, exactly, type InputOf, picture } from "fieldhouse/rules";

const input = { shoot: button() };
export type Input = InputOf<typeof input>;

const art = picture(`
<rect width="160" height="100" fill="#15293e"/>
<rect x="7" y="11" width="146" height="78" rx="9" fill="#d9a35f"/>
<rect x="12" y="16" width="136" height="68" rx="4" fill="#1b4a73"/>
<g fill="none" stroke="#fff4dc" stroke-width="1.2" opacity=".6">
<path d="M80 16v68M12 32a18 18 0 0 1 0 36M148 32a18 18 0 0 0 0 36"/><circle cx="80" cy="50" r="12"/>
</g>
<path d="M10 37v26" stroke="#ff6b4a" stroke-width="5"/>
<path d="M150 37v26" stroke="#3cc4f0" stroke-width="5"/>
<path d="M52 55 92 19l27 22-3 4-24-23z" fill="#ffb627" opacity=".6"/>
<circle cx="119" cy="44" r="5" fill="#ffb627" stroke="#fff4dc" stroke-width="1.2"/>
<circle cx="45" cy="61" r="9" fill="#ff6b4a"/><circle cx="45" cy="60" r="4" fill="#fff4dc"/>
<circle cx="130" cy="66" r="9" fill="#3cc4f0"/><circle cx="130" cy="65" r="4" fill="#fff4dc"/>`);

export const card: Card<Input> = {
  id: "air-hockey",
  title: "Air Hockey",
  tagline: "One button. Timing is your aim.",
  art,
  options: {},
  versus: {},
  cup: { tuning: { goalsToWin: 4 } },
  seating: () => ({ sides: exactly(2), perSide: exactly(1) }),
  boards: [],
  input,
  timedAction: "shoot",
  controls: {
    tilt: false,
    modes: {
      play: {
        zones: [{ area: "all", gesture: "tap", label: "Hold to shoot" }],
        hints: {
          keyboard: "Hold {primary} to shoot",
          gamepad: "Hold {primary} to shoot",
          mouse: "Hold a mouse button to shoot",
          touch: "Touch and hold anywhere to shoot",
        },
      },
    },
    createReader: () => (pad) => ({
      shoot: pad.primary || pad.secondary || pad.pointers.some((pointer) => !pointer.lifted),
    }),
  },
};
