import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isLoopback } from "../../../shared/addresses/loopback.ts";
import { copyText } from "../../browser/clipboard.ts";
import { sharedOrigin } from "../../browser/shared-origin.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { AddressPicker } from "./address-picker.tsx";
import type { RoomProps } from "./props.ts";

/** The room's code, link and QR code. A TV's QR code makes the phone that scans it a controller. */
export function Invite({ party, welcome }: RoomProps): JSX.Element | null {
  const field = useRef<HTMLInputElement>(null);
  const said = useSignal("Copy link");
  if (party.rated) return null;
  const link = `${sharedOrigin()}/${party.code}`;
  const isTv = welcome.role === "screen";

  async function copy(): Promise<void> {
    field.current?.select();
    said.value = await copyText(link) ? "Copied" : "Now copy it";
  }

  return (
    <section class="invite">
      {!party.codeHidden && <QrCode text={isTv ? `${link}?pad=${welcome.deviceId}` : link} />}
      <div>
        <p class="muted">
          {party.locked
            ? "This room is locked"
            : party.codeHidden
            ? "The code is hidden"
            : isTv && !isLoopback(new URL(link).hostname)
            ? "Scan to join with your phone"
            : "Invite friends with this code"}
        </p>
        <p class="code" aria-label="Room code" translate={false}>
          {party.codeHidden ? "••••" : party.code}
        </p>
        <div class="link">
          {!party.codeHidden && (
            <input class="field" ref={field} readOnly value={link} aria-label="Room link" />
          )}
          <button type="button" class="button" onClick={copy}>{said}</button>
        </div>
        {!party.codeHidden && <AddressPicker />}
      </div>
    </section>
  );
}
