/** The systemd unit and the nginx block of docs/deploying.md, moved to loopback and run. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { homeCertificate } from "../../server/http/certificate.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { Service, startSingleServer } from "../support/cluster.ts";
import { freePort } from "../support/ports.ts";
import { findProgram } from "../support/programs.ts";
import { environment, ROOT } from "../support/server-process.ts";

const PAGE = readFileSync(join(ROOT, "docs/deploying.md"), "utf8");
const TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

const blockIn = (language) => PAGE.split(`\`\`\`${language}\n`)[1].split("```")[0];

function unitSettings() {
  const lines = blockIn("ini").matchAll(/^Environment=(\w+)=(.*)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

/** A server with the unit's settings, behind nginx with HTTPS, at `url`. `host` must lead to loopback. */
export async function startBehindNginx(host, path, settings = {}) {
  const [port, folder] = [await freePort(), scratchDirectory()];
  const url = `https://${host}:${port}${path}`;
  const server = await startSingleServer({
    ...unitSettings(),
    DATA_DIR: scratchDirectory(),
    DENO_DIR: scratchDirectory(),
    PUBLIC_URL: url,
    ...settings,
  });

  const certificate = await homeCertificate(folder);
  const block = blockIn("nginx")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/listen \[::\].*/, "")
    .replace("127.0.0.1:2567", `127.0.0.1:${server.port}`)
    .replace("location / ", `location ${path}/ `)
    .replaceAll(/\/etc\/letsencrypt\S+\.pem/g, join(folder, "home-certificate.pem"));
  const file = join(folder, "nginx.conf");
  const temporary = TEMPORARY.map((name) => `${name}_temp_path ${folder};`).join("\n");
  // With no master there is one process, so killing it leaves no worker behind.
  const alone = `daemon off; master_process off; pid ${folder}/pid; events {}`;
  writeFileSync(file, `${alone} http { access_log off; ${temporary} ${block} }`);
  const nginx = findProgram("nginx", "nginx-light");
  await new Service(port, [nginx, "-e", "stderr", "-c", file], environment()).start();
  return { url, certificate, server };
}
