/** `fieldhouse new`: a copy of the starter game, in a folder that needs nothing but npm. */

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { StartFault } from "../server/base/settings.ts";
import { API_VERSION } from "../server/games/built-game.ts";
import { capitalised } from "../shared/text/words.ts";
import { npm } from "./npm.ts";

const ID_PATTERN = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const MAX_ID_LENGTH = 32;
/** The starter's own id and title, wherever they stand in its files. */
const STARTER = { id: "my-game", title: "My Game" };
const TOOLS = [
  "@preact/signals",
  "@types/node",
  "@types/three",
  "preact",
  "three",
  "typescript",
  "vite",
] as const;

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

function packageOf(id: string, tarball: string): object {
  const install = "npm install --include=dev --no-audit --no-fund --loglevel=error";
  return {
    name: id,
    private: true,
    type: "module",
    fieldhouse: { api: API_VERSION },
    scripts: {
      prebuild: install,
      build: "fieldhouse build .",
      prestart: "npm run build",
      start: "node fieldhouse.js serve",
      fieldhouse: "node fieldhouse.js",
      pretest: install,
      test: "tsc && deno test --allow-all --no-check --no-lock tests",
    },
    devDependencies: {
      deno: manifest.dependencies.deno,
      fieldhouse: `file:vendor/${tarball}`,
      ...Object.fromEntries(TOOLS.map((name) => [name, manifest.devDependencies[name]])),
    },
  };
}

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    noEmit: true,
    target: "ESNext",
    module: "ESNext",
    moduleResolution: "bundler",
    allowImportingTsExtensions: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    jsx: "react-jsx",
    jsxImportSource: "preact",
    types: ["node", "vite/client"],
  },
  exclude: ["dist", "node_modules"],
};

/** Packs the Fieldhouse that is running into `vendor`, and returns the tarball's name. */
function packFieldhouse(installation: string, vendor: string): string {
  const staging = mkdtempSync(join(tmpdir(), "fieldhouse-pack-"));
  try {
    for (const name of [...manifest.files, "LICENSE"]) {
      cpSync(join(installation, name), join(staging, name), { recursive: true });
    }
    // Its scripts would try to build it from sources that are not there.
    writeFileSync(
      join(staging, "package.json"),
      json({ ...manifest, scripts: {}, devDependencies: {} }),
    );
    const tarball = npm("pack", staging).trim();
    cpSync(join(staging, tarball), join(vendor, tarball));
    return tarball;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function copyStarter(starter: string, folder: string, id: string): void {
  const title = id.split("-").map(capitalised).join(" ");
  for (const name of readdirSync(starter, { recursive: true, encoding: "utf8" })) {
    const [from, to] = [join(starter, name), join(folder, name)];
    if (statSync(from).isDirectory()) continue;
    mkdirSync(join(to, ".."), { recursive: true });
    const text = readFileSync(from, "utf8");
    writeFileSync(to, text.replaceAll(STARTER.id, id).replaceAll(STARTER.title, title));
  }
}

/** `installation` is the folder of Fieldhouse's own package. Returns the game's id. */
export function newGame(folder: string, installation: string): string {
  const id = basename(folder).trim().toLowerCase().replace(/[\s_]+/g, "-");
  if (!ID_PATTERN.test(id) || id.length > MAX_ID_LENGTH) {
    throw new StartFault(
      `The folder's name is the game's id. Give it up to ${MAX_ID_LENGTH} letters, digits and dashes, starting with a letter.`,
    );
  }
  const isFree = !existsSync(folder) ||
    statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === ".git");
  if (!isFree) throw new StartFault(`${folder} is not empty. Name a new folder.`);

  const tarball = packFieldhouse(installation, join(folder, "vendor"));
  copyStarter(join(installation, "dist/starter"), folder, id);
  writeFileSync(join(folder, "package.json"), json(packageOf(id, tarball)));
  writeFileSync(join(folder, "tsconfig.json"), json(TSCONFIG));
  writeFileSync(join(folder, ".gitignore"), "data\ndist\nnode_modules\n");
  return id;
}
