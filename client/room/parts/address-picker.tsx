import type { JSX } from "preact";
import { offeredOrigins, pickedOrigin, sharedOrigin } from "../../browser/shared-origin.ts";

/** On a machine with several addresses, as with a VPN, chooses the one that links and QR codes have. */
export function AddressPicker(): JSX.Element | null {
  const offered = offeredOrigins();
  if (offered.length < 2) return null;
  return (
    <label class="address-picker">
      <span class="muted">Phones cannot connect? Try another address</span>
      <select
        class="field"
        value={sharedOrigin()}
        onChange={(event) => pickedOrigin.value = event.currentTarget.value}
      >
        {offered.map((origin) => (
          <option key={origin} value={origin}>{new URL(origin).hostname}</option>
        ))}
      </select>
    </label>
  );
}
