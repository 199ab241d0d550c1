import { networkInterfaces } from "node:os";
import { isLoopback } from "../../shared/addresses/loopback.ts";

/** This machine's addresses, the one that a home network most likely knows it by first. */
export function networkAddresses(): string[] {
  const rank = (address: string) =>
    address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2;
  return Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? [])
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** The name by which other devices reach a server that listens on `host`; null if they cannot. */
export function sharedHostname(host: string | undefined): string | null {
  if (host === undefined || host === "0.0.0.0" || host === "::") {
    return networkAddresses()[0] ?? null;
  }
  return isLoopback(host) ? null : host;
}
