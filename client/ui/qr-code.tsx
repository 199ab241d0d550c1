import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { isLoopback } from "../../shared/addresses/loopback.ts";
import { svgAddress } from "./svg-address.ts";

/** `text` is a link. One that would lead a phone to itself gets an explanation instead. */
export function QrCode({ text }: { text: string }): JSX.Element {
  const picture = useMemo(() => svgAddress(renderSVG(text, { border: 2 })), [text]);
  if (isLoopback(new URL(text).hostname)) {
    return (
      <p class="no-qr-code">
        Other devices cannot reach this server. Put it on a network, and start it again without{" "}
        <code>HOST</code>.
      </p>
    );
  }
  return <img class="qr-code" src={picture} alt={`QR code for ${text}`} width={200} height={200} />;
}
