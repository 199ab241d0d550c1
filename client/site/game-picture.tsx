import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { reducedMotion } from "../browser/preferences.ts";
import type { Listing } from "../games/registry.ts";
import { svgAddress } from "../ui/svg-address.ts";

/** A loop of real play, or one frame of it under reduced motion. Failing those, the card's art. */
export function GamePicture({ card, clip, still }: Listing): JSX.Element {
  const failed = useSignal(false);
  const filmed = reducedMotion.value ? still : clip;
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
