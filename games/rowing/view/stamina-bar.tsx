import type { JSX } from "preact";
import type { Rower } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

export function StaminaBar({ rower, tuning }: { rower: Rower; tuning: Tuning }): JSX.Element {
  return (
    <div
      class="bar"
      role="meter"
      aria-label="Stamina"
      aria-valuenow={Math.round(100 * rower.stamina)}
      data-low={rower.stamina < tuning.tiredBelow}
    >
      <i style={{ scale: `${rower.stamina} 1` }} />
    </div>
  );
}
