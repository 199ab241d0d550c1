/**
 * An arcade may be served under a path, such as `/arcade`. Code writes every address as if it were
 * not: the base path is taken off where a request comes in, and put on where a link goes out.
 */

/** The name of the `<meta>` tag by which a page is told its base path. */
export const BASE_PATH_META = "base-path";

/** That of a public address, with no slash at its end: empty for an arcade at the root. */
export function basePathOf(publicUrl?: string): string {
  return publicUrl ? new URL(publicUrl).pathname.replace(/\/+$/, "") : "";
}

/** `address` is a path, with or without a query. One outside the base path is left as it is. */
export function withoutBasePath(address: string, basePath: string): string {
  if (!address.startsWith(basePath)) return address;
  const rest = address.slice(basePath.length);
  if (rest === "" || rest.startsWith("?")) return `/${rest}`;
  return rest.startsWith("/") ? rest : address;
}
