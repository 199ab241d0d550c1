/** Phones give tilt only to a page served over HTTPS, even on a home network. */

import { X509Certificate } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ServerSettings, StartFault } from "../settings.ts";
import { networkAddresses } from "./addresses.ts";

export interface Certificate {
  cert: string;
  key: string;
}

/** iOS refuses a certificate that lasts longer than 825 days. */
const VALID_MS = 800 * 24 * 3600 * 1000;
const DNS_NAME = 2;
const IP_ADDRESS = 7;

function read(setting: string, file: string): string {
  if (!existsSync(file)) throw new StartFault(`${setting} names ${file}, which does not exist.`);
  return readFileSync(file, "utf8");
}

export function operatorCertificate(
  { certFile, keyFile }: NonNullable<ServerSettings["tls"]>,
): Certificate {
  return { cert: read("TLS_CERT", certFile), key: read("TLS_KEY", keyFile) };
}

/** The self-signed certificate in `dataDir`: made on first use, and again once it has expired. */
export async function homeCertificate(dataDir: string): Promise<Certificate> {
  const file = join(dataDir, "home-certificate.pem");
  const kept = existsSync(file) ? readFileSync(file, "utf8") : null;
  if (kept && Date.parse(new X509Certificate(kept).validTo) > Date.now()) return split(kept);

  const { generate } = await import("selfsigned");
  const addresses = ["127.0.0.1", ...networkAddresses()];
  const made = await generate([{ name: "commonName", value: "Fieldhouse" }], {
    keyType: "ec",
    algorithm: "sha256",
    notAfterDate: new Date(Date.now() + VALID_MS),
    extensions: [{ name: "extKeyUsage", serverAuth: true }, {
      name: "subjectAltName",
      altNames: [
        { type: DNS_NAME, value: "localhost" },
        ...addresses.map((ip) => ({ type: IP_ADDRESS, ip } as const)),
      ],
    }],
  });
  const both = `${made.cert.trim()}\n${made.private}`;
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(file, both, { mode: 0o600 });
  return split(both);
}

function split(both: string): Certificate {
  const keyStart = both.lastIndexOf("-----BEGIN");
  return { cert: both.slice(0, keyStart), key: both.slice(keyStart) };
}
