import { importsOf, sourcesIn } from "./sources.ts";

/**
 * A sentence for each way in which the files under `root` break the order of `layers`. Those are
 * its folders (or single files), the lowest first, and each may import only those before it.
 */
export function layerFaults(root, layers, sources = sourcesIn(root)) {
  const levelOf = (path) => layers.findIndex((layer) => `${path}/`.startsWith(`${root}/${layer}/`));
  const used = new Set(sources.map(({ path }) => layers[levelOf(path)]));
  const empty = layers.filter((layer) => !used.has(layer));
  const loose = sources.filter(({ path }) => levelOf(path) < 0);
  const upward = importsOf(sources).filter(({ from, to }) => levelOf(to) > levelOf(from));
  return [
    ...empty.map((layer) => `${root}/${layer} holds nothing`),
    ...loose.map(({ path }) => `${path} is in no layer`),
    ...upward.map(({ from, to }) => `${from} imports ${to}, from a higher layer`),
  ];
}
