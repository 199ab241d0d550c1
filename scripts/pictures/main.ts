/**
 * `npm run pictures [-- game…]`: films the home page's clips and stills, and draws the pictures for
 * link previews and the app's icons. It needs `chromium`, and `ffmpeg` with libaom.
 */

import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { build, type InlineConfig, preview } from "vite";
import { launchChromium } from "../../loadtest/bench/chromium.ts";
import { sharePicturePath } from "../../shared/addresses/share-picture.ts";
import { apiSources } from "../api-sources.ts";
import { versionConstants } from "../versions.ts";
import { shotOf } from "./shots.ts";

const ROOT = join(import.meta.dirname, "../..");
/** Filmed larger than they are shown, which smooths the edges. */
const FILMED = { width: 640, height: 480 };
const CLIP_WIDTH = 320;
const STILL_WIDTH = 400;
const STILL_QUANTISER = 46;
const FRAMES_PER_SECOND = 20;
const ICONS = { "apple-touch-icon.png": 180, "icon-192.png": 192, "icon-512.png": 512 };

const asked = process.argv.slice(2);
const known = readdirSync(join(ROOT, "games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory()).map(({ name }) => name);
const unknown = asked.find((id) => !known.includes(id));
if (unknown) {
  console.error(`There is no game "${unknown}". They are ${known.join(", ")}.`);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), "fieldhouse-pictures-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

const bytesOf = (dataAddress: string) => Buffer.from(dataAddress.split(",")[1], "base64");

function save(path: string, write: (file: string) => void): void {
  const file = join(ROOT, path);
  mkdirSync(dirname(file), { recursive: true });
  write(file);
  console.log(`${(statSync(file).size / 1000).toFixed(1).padStart(6)} KB  ${path}`);
}

function saveImage(path: string, dataAddress: string): void {
  save(path, (file) => writeFileSync(file, bytesOf(dataAddress)));
}

function saveAvif(path: string, frames: string[], width: number, quantiser: number): void {
  const input = Buffer.concat(frames.map(bytesOf));
  const options = `-v error -y -f image2pipe -framerate ${FRAMES_PER_SECOND} -i - ` +
    `-vf scale=${width}:-2:flags=lanczos:out_color_matrix=bt709 -pix_fmt yuv420p ` +
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 " +
    `-c:v libaom-av1 -crf ${quantiser} -cpu-used 2`;
  const passes = frames.length > 1 ? ["-g 999 -pass 1", "-g 999 -pass 2"] : ["-still-picture 1"];
  save(path, (file) => {
    for (const pass of passes) {
      execFileSync("ffmpeg", [...`${options} ${pass}`.split(" "), file], { input, cwd: scratch });
    }
  });
}

const config: InlineConfig = {
  configFile: false,
  logLevel: "error",
  root: import.meta.dirname,
  plugins: [apiSources()],
  define: versionConstants(),
  build: { outDir: join(scratch, "studio") },
  preview: { host: "127.0.0.1", port: 0 },
};
await build(config);
const server = await preview(config);
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls!.local[0]);
  const games = await page.evaluate(() => window.studio.open());
  for (const id of asked.length > 0 ? asked : games) {
    const { frames, still, poster } = await page.evaluate(async ({ id, size, rate }) => ({
      frames: await window.studio.clip(id, size, rate),
      still: await window.studio.still(id, size),
      poster: await window.studio.gamePoster(id),
    }), { id, size: FILMED, rate: FRAMES_PER_SECOND });
    saveAvif(`games/${id}/pictures/clip.avif`, frames, CLIP_WIDTH, shotOf(id).quantiser);
    saveAvif(`games/${id}/pictures/still.avif`, [still], STILL_WIDTH, STILL_QUANTISER);
    saveImage(`games/${id}/pictures/share.jpg`, poster);
  }
  saveImage(
    `client/public${sharePicturePath()}`,
    await page.evaluate(() => window.studio.arcadePoster()),
  );
  for (const [name, px] of Object.entries(ICONS)) {
    saveImage(`client/public/${name}`, await page.evaluate((px) => window.studio.icon(px), px));
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
