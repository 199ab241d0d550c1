/** The picture in a link's preview, in pixels. */
export const SHARE_PICTURE = { width: 1200, height: 630 } as const;

/** The address of a game's picture, or with no game the whole arcade's. */
export function sharePicturePath(game?: string): string {
  return game ? `/share/${game}.jpg` : "/share.jpg";
}
