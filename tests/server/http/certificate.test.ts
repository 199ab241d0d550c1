import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { homeCertificate, operatorCertificate } from "../../../server/http/certificate.ts";
import { scratchDirectory } from "../store/harness.ts";

const made = () => homeCertificate(scratchDirectory());

function load(cert, key) {
  const folder = scratchDirectory();
  const [certFile, keyFile] = ["cert", "key"].map((name) => join(folder, name));
  writeFileSync(certFile, cert);
  writeFileSync(keyFile, key);
  return operatorCertificate({ certFile, keyFile });
}

test("an operator's files may hold a chain, or the key and the certificate together", async () => {
  const [{ cert, key }, issuer] = [await made(), await made()];
  for (const pair of [[cert + issuer.cert, key], [`${key}\n${cert}`, cert + key]]) {
    expect(load(...pair)).toEqual({ cert: pair[0], key: pair[1] });
  }
});

test("files that no browser could connect with are refused by name", async () => {
  const [{ cert, key }, other] = [await made(), await made()];
  expect(() => load(key, cert)).toThrow(/^TLS_CERT .* no PEM certificate/);
  expect(() => load(cert, "")).toThrow(/^TLS_KEY .* no unencrypted PEM key/);
  expect(() => load(cert, other.key)).toThrow(/^TLS_KEY is not the key/);
  expect(() => operatorCertificate({ certFile: scratchDirectory(), keyFile: "" }))
    .toThrow(/^TLS_CERT .* cannot be read/);
});

test("the home certificate is kept, and made again if its file is cut short", async () => {
  const folder = scratchDirectory();
  const first = await homeCertificate(folder);
  expect(await homeCertificate(folder)).toEqual(first);
  writeFileSync(join(folder, "home-certificate.pem"), first.cert);
  const { cert, key } = await homeCertificate(folder);
  expect(load(cert, key).cert).not.toBe(first.cert);
});

test("a DATA_DIR that cannot hold it is named", async () => {
  await expect(homeCertificate(import.meta.filename)).rejects.toThrow(/Set DATA_DIR/);
});
