import { networkInterfaces } from "node:os";
import { isLoopback } from "../../shared/addresses/loopback.ts";

/** Home networks' ranges, the commonest first. */
const HOME_PREFIXES = ["192.168.", "10."];

function homeliness(address: string): number {
  const index = HOME_PREFIXES.findIndex((prefix) => address.startsWith(prefix));
  return index < 0 ? 0 : HOME_PREFIXES.length - index;
}

/**
 * This machine's addresses. The first is that of `defaultRoute`, the name or the address of the
 * interface that the default route leaves by. The rest go by how like a home network's they look.
 */
export function networkAddresses(defaultRoute?: string): string[] {
  const ranked = Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .sort((a, b) => homeliness(b.address) - homeliness(a.address));
  const routed = ranked.filter(({ name, address }) => [name, address].includes(defaultRoute ?? ""));
  return [...new Set([...routed, ...ranked].map(({ address }) => address))];
}

/** The names by which other devices may reach a server that listens on `host`, the likeliest first. */
export function sharedHostnames(host: string | undefined, defaultRoute?: string): string[] {
  if (host === undefined || host === "0.0.0.0" || host === "::") {
    return networkAddresses(defaultRoute);
  }
  return isLoopback(host) ? [] : [host];
}
