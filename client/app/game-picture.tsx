import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Card } from "../../shared/sim/card.ts";
import { reducedMotion } from "./preferences.ts";
import { svgAddress } from "./svg-address.ts";

/** `npm run pictures` films them. */
const FILMED = import.meta.glob<string>("../../games/*/pictures/*.avif", {
  eager: true,
  import: "default",
});

/** A loop of real play, or one frame of it under reduced motion. Failing those, the card's art. */
export function GamePicture({ card }: { card: Card }): JSX.Element {
  const failed = useSignal(false);
  const filmed =
    FILMED[`../../games/${card.id}/pictures/${reducedMotion.value ? "still" : "clip"}.avif`];
  return (
    <img
      src={filmed && !failed.value ? filmed : svgAddress(card.art)}
      alt=""
      width={320}
      height={240}
      onError={() => failed.value = true}
    />
  );
}
