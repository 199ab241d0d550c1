import { useEffect } from "preact/hooks";
import { Up } from "../../shared/protocol/messages.ts";
import { isPictureLost } from "../stage/playfield.tsx";
import type { RoomProps } from "./parts/props.ts";

/** Tells the room while this screen has no picture, so that the match does not go on unseen. */
export function useLostPictureReport({ client, welcome }: RoomProps): void {
  const isLost = isPictureLost.value;
  // A room forgets it with each new socket, which brings a new welcome.
  useEffect(() => {
    if (!isLost) return undefined;
    client.send(Up.request, "pictureLost");
    return () => client.send(Up.request, "pictureBack");
  }, [isLost, welcome]);
}
