import { Command } from "commander";
import { fileURLToPath } from "node:url";
import process from "node:process";
import { renderUnicodeCompact } from "uqr";
import { startLogging } from "../logging.ts";
import type { RunningServer } from "../server.ts";
import { readSettings } from "../settings.ts";

/** A socket that never finishes closing must not keep the process for ever. */
const STOP_TIMEOUT_MS = 9000;

function printAddresses({ localUrl, sharedUrl }: RunningServer, selfSigned: boolean): void {
  console.log(`\nFieldhouse is open.\n\n  On this machine:  ${localUrl}`);
  if (sharedUrl) console.log(`  On other devices: ${sharedUrl}`);
  if (sharedUrl && process.stdout.isTTY) console.log(`\n${renderUnicodeCompact(sharedUrl)}`);
  if (selfSigned) {
    console.log("\nThe certificate is self-signed: accept the warning on each device.");
  }
  console.log("\nPress Ctrl-C to stop.");
}

async function serve(options: { https?: boolean }): Promise<void> {
  const settings = readSettings();
  await startLogging(settings);
  // Loaded late, so that the other commands start without them.
  const { startServer } = await import("../server.ts");
  const { homeCertificate, operatorCertificate } = await import("../http/certificate.ts");
  const selfSigned = !settings.tls && !!options.https;
  const certificate = selfSigned
    ? await homeCertificate(settings.dataDir)
    : settings.tls && operatorCertificate(settings.tls);
  const clientDir = fileURLToPath(new URL("../client", import.meta.url));
  const server = await startServer(settings, clientDir, certificate);

  // Ctrl-C reaches the launcher too, which passes it on, so it often comes twice.
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      setTimeout(() => process.exit(1), STOP_TIMEOUT_MS);
      stopping ??= server.stop().then(() => process.exit(0));
    });
  }
  printAddresses(server, selfSigned);
}

export const serveCommand = new Command("serve")
  .description("run the arcade; settings such as PORT come from the environment")
  .option("--https", "serve with a certificate made on first use, so that phones can give tilt")
  .addHelpText("after", "\nExample:\n  PORT=8080 fieldhouse serve --https")
  .action(serve);
