/** Phones give tilt only to a page served over HTTPS, even on a home network. */

import { createPrivateKey, X509Certificate } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ServerSettings, StartFault } from "../base/settings.ts";
import { networkAddresses } from "./addresses.ts";

export interface Certificate {
  cert: string;
  key: string;
}

/** iOS refuses a certificate that lasts longer than 825 days. */
const VALID_MS = 800 * 24 * 3600 * 1000;
const DNS_NAME = 2;
const IP_ADDRESS = 7;

/** One file may hold both, and a whole chain, in any order. The server's own certificate is first. */
const CERTIFICATE_PEM = /-----BEGIN CERTIFICATE-----[^]*?-----END CERTIFICATE-----/;
const KEY_PEM = /-----BEGIN ([A-Z ]*PRIVATE KEY)-----[^]*?-----END \1-----/;

/** Null if `text` has no such block, or a damaged one. */
function parsed<T>(text: string, block: RegExp, parse: (pem: string) => T): T | null {
  try {
    return parse(text.match(block)?.[0] ?? "");
  } catch {
    return null;
  }
}

const certificateIn = (text: string) =>
  parsed(text, CERTIFICATE_PEM, (pem) => new X509Certificate(pem));
const keyIn = (text: string) => parsed(text, KEY_PEM, createPrivateKey);

function read(setting: string, file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const why = code === "ENOENT" ? "does not exist" : `cannot be read (${code})`;
    throw new StartFault(`${setting} names ${file}, which ${why}.`);
  }
}

/** Deno would listen with any text for a certificate, and then fail every handshake in silence. */
export function operatorCertificate(
  { certFile, keyFile }: NonNullable<ServerSettings["tls"]>,
): Certificate {
  const files = { cert: read("TLS_CERT", certFile), key: read("TLS_KEY", keyFile) };
  const [certificate, key] = [certificateIn(files.cert), keyIn(files.key)];
  if (!certificate) {
    throw new StartFault(`TLS_CERT names ${certFile}, which is no PEM certificate.`);
  }
  if (!key) throw new StartFault(`TLS_KEY names ${keyFile}, which is no unencrypted PEM key.`);
  if (certificate.checkPrivateKey(key)) return files;
  throw new StartFault("TLS_KEY is not the key of the first certificate in TLS_CERT.");
}

/** The self-signed certificate in `dataDir`: made on first use, and again if expired or damaged. */
export async function homeCertificate(dataDir: string): Promise<Certificate> {
  const file = join(dataDir, "home-certificate.pem");
  try {
    const kept = existsSync(file) ? readFileSync(file, "utf8") : "";
    const validTo = keyIn(kept) && certificateIn(kept)?.validTo;
    if (validTo && Date.parse(validTo) > Date.now()) return split(kept);

    const made = await selfSigned();
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(file, made, { mode: 0o600 });
    return split(made);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new StartFault(
      `Cannot keep a certificate in ${dataDir} (${code}). Set DATA_DIR to another folder.`,
    );
  }
}

/** A certificate and then its key, in PEM. */
async function selfSigned(): Promise<string> {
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
  return `${made.cert.trim()}\n${made.private}`;
}

function split(both: string): Certificate {
  const keyStart = both.lastIndexOf("-----BEGIN");
  return { cert: both.slice(0, keyStart), key: both.slice(keyStart) };
}
