/**
 * Builds and runs images with no Docker engine and nothing pulled. One Debian base, made here with
 * this machine's Deno, Node and npm, stands in for both of the Dockerfile's official images.
 */

import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { findProgram } from "../support/programs.ts";
import { run } from "./run.ts";

export const STAND_IN = "localhost/stand-in";
const CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt";
/** The user that Deno's image has. */
export const DENO_UID = 1993;

/** It takes a minute to make, and holds nothing of ours, so it is kept between runs. */
async function debianRoot() {
  const format = "$(IDENTIFIER) $(LABEL) $(CODENAME) $(REPO_URI)";
  const sources = await run("apt-get", ["indextargets", "--format", format]);
  const [, release, mirror] = sources.match(/^Packages Debian ([a-z]+) (\S+)$/m) ?? [];
  if (!mirror) throw new Error("apt knows no Debian mirror. Run: apt-get update");
  const root = join(tmpdir(), `fieldhouse-debian-${release}`);
  if (existsSync(root)) return root;
  const draft = `${root}-draft`;
  rmSync(draft, { recursive: true, force: true });
  const debootstrap = findProgram("debootstrap", "debootstrap");
  // Unpacking alone gives a working shell and C library; configuring would take minutes more.
  await run(debootstrap, ["--variant=minbase", "--foreign", release, draft, mirror]);
  rmSync(join(draft, "var/cache/apt"), { recursive: true });
  // Inside a container, debootstrap leaves a link to the machine's own /proc.
  rmSync(join(draft, "proc"), { recursive: true });
  mkdirSync(join(draft, "proc"));
  renameSync(draft, root);
  return root;
}

/** Returns a way to run buildah on a store of its own in `folder`, which has the stand-in. */
export async function openBuildah(folder) {
  if (process.getuid() !== 0) throw new Error("Building the image without Docker needs root.");
  const program = findProgram("buildah", "buildah");
  const store = ["--root", join(folder, "images"), "--runroot", join(folder, "state")];
  const buildah = (...words) => run(program, [...store, "--storage-driver", "vfs", ...words]);

  const container = await buildah("from", "scratch");
  const root = await buildah("mount", container);
  await run("cp", ["-a", `${await debianRoot()}/.`, root]);
  const npm = dirname(dirname(realpathSync(findProgram("npm", "npm"))));
  cpSync(npm, join(root, "opt/npm"), { recursive: true });
  cpSync(realpathSync(findProgram("node", "nodejs")), join(root, "usr/bin/node"));
  cpSync(process.execPath, join(root, "usr/bin/deno"));
  cpSync(CERTIFICATES, join(root, CERTIFICATES));
  await run("ln", ["-s", "/opt/npm/bin/npm-cli.js", join(root, "usr/bin/npm")]);
  appendFileSync(join(root, "etc/passwd"), "root:x:0:0::/root:/bin/sh\n");
  appendFileSync(join(root, "etc/passwd"), `deno:x:${DENO_UID}:${DENO_UID}::/home/deno:/bin/sh\n`);
  appendFileSync(join(root, "etc/group"), `root:x:0:\ndeno:x:${DENO_UID}:\n`);
  const variables = [
    "PATH=/usr/local/bin:/usr/bin:/bin",
    "DENO_DIR=/deno-dir/",
    `NODE_EXTRA_CA_CERTS=${CERTIFICATES}`,
    `npm_config_registry=${await run("npm", ["config", "get", "registry"])}`,
  ];
  await buildah("config", ...variables.flatMap((variable) => ["--env", variable]), container);
  await buildah("commit", "--rm", "--format", "docker", container, STAND_IN);
  return buildah;
}

/**
 * The command that runs `words` as an engine would: as the image's user, with its variables, on a
 * read-only `root`, and with `volume` at /data. The mounts go when the process ends.
 */
export function contained({ root, volume, config }, words, settings = {}) {
  const script = `
    mount --bind "$0" "$0" && mount -o remount,bind,ro "$0" && mount --bind "$1" "$0/data" &&
    mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && shift &&
    exec chroot --userspec=${config.User}:${config.User} "$0" env -i -C ${config.WorkingDir} "$@"`;
  const variables = [...config.Env, ...Object.entries(settings).map((pair) => pair.join("="))];
  return ["unshare", ["--mount", "sh", "-c", script, root, volume, ...variables, ...words]];
}
