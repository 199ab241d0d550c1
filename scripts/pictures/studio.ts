/** Runs in the browser, and makes each picture as a data address. */

import "../../client/ui/theme.css";
import { findListing, offerGames } from "../../client/games/registry.ts";
import logoAddress from "../../client/public/icon.svg";
import { PALETTE } from "../../client/stage/palette.ts";
import { BUILT_IN_LISTINGS } from "../../games/listings.ts";
import { GAMES } from "../../games/rules.ts";
import { SHARE_PICTURE } from "../../shared/addresses/share-picture.ts";
import { film } from "./camera.ts";
import { blankSheet, type Size } from "./sheet.ts";
import { shotOf } from "./shots.ts";

const JPEG_QUALITY = 0.82;
/** A phone may crop an icon to a circle, and the logo stays inside it at this share of the width. */
const LOGO_SHARE = 0.74;

offerGames(BUILT_IN_LISTINGS);
const logo = Object.assign(new Image(), { src: logoAddress });

async function stillOf(id: string, size: Size): Promise<HTMLCanvasElement> {
  const shot = shotOf(id);
  return (await film(id, shot, [shot.still], size))[0];
}

function write(sheet: CanvasRenderingContext2D, text: string, px: number, x: number, y: number) {
  sheet.font = `${px}px "Lilita One"`;
  sheet.fillText(text, x, y);
}

const studio = {
  async open(): Promise<string[]> {
    await Promise.all([logo.decode(), ...[...document.fonts].map((font) => font.load())]);
    return GAMES.map(({ card }) => card.id);
  },

  async clip(id: string, size: Size, framesPerSecond: number): Promise<string[]> {
    const shot = shotOf(id);
    const length = Math.round((shot.to - shot.from) * framesPerSecond);
    const times = Array.from({ length }, (_, index) => shot.from + index / framesPerSecond);
    return (await film(id, shot, times, size)).map((frame) => frame.toDataURL());
  },

  async still(id: string, size: Size): Promise<string> {
    return (await stillOf(id, size)).toDataURL();
  },

  /** The game beside its name. */
  async gamePoster(id: string): Promise<string> {
    const { width, height } = SHARE_PICTURE;
    const panel = 400;
    const sheet = blankSheet(SHARE_PICTURE);
    sheet.drawImage(await stillOf(id, { width: width - panel, height }), panel, 0);
    sheet.fillStyle = PALETTE.ink;
    sheet.fillRect(0, 0, panel, height);
    sheet.drawImage(logo, panel / 2 - 80, 70, 160, 160);
    sheet.textAlign = "center";
    sheet.fillStyle = PALETTE.cream;
    write(sheet, "Fieldhouse", 48, panel / 2, 265);
    sheet.fillStyle = PALETTE.amber;
    for (const [line, word] of findListing(id)!.card.title.split(" ").entries()) {
      write(sheet, word, 68, panel / 2, 420 + 70 * line);
    }
    return sheet.canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  },

  /** Three tiles by two: the logo at the top's middle, among the first five games. */
  async arcadePoster(): Promise<string> {
    const tile = { width: SHARE_PICTURE.width / 3, height: SHARE_PICTURE.height / 2 };
    const sheet = blankSheet(SHARE_PICTURE);
    sheet.fillStyle = PALETTE.ink;
    sheet.fillRect(0, 0, SHARE_PICTURE.width, SHARE_PICTURE.height);
    for (const [index, place] of [0, 2, 3, 4, 5].entries()) {
      const still = await stillOf(GAMES[index].card.id, tile);
      sheet.drawImage(still, place % 3 * tile.width, Math.floor(place / 3) * tile.height);
    }
    const middle = SHARE_PICTURE.width / 2;
    sheet.drawImage(logo, middle - 85, 25, 170, 170);
    sheet.textAlign = "center";
    sheet.fillStyle = PALETTE.cream;
    write(sheet, "Fieldhouse", 68, middle, 255);
    return sheet.canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  },

  icon(px: number): string {
    const sheet = blankSheet({ width: px, height: px });
    sheet.fillStyle = PALETTE.ink;
    sheet.fillRect(0, 0, px, px);
    const margin = px * (1 - LOGO_SHARE) / 2;
    sheet.drawImage(logo, margin, margin, px * LOGO_SHARE, px * LOGO_SHARE);
    return sheet.canvas.toDataURL();
  },
};

declare global {
  interface Window {
    studio: typeof studio;
  }
}
window.studio = studio;
