import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { svgAddress } from "./svg-address.ts";

export function QrCode({ text }: { text: string }): JSX.Element {
  const picture = useMemo(() => svgAddress(renderSVG(text, { border: 2 })), [text]);
  return <img class="qr-code" src={picture} alt={`QR code for ${text}`} width={200} height={200} />;
}
