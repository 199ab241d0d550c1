/** Objects that tell their watchers when one of their properties is assigned. */

const behind = new WeakMap<object, { plain: object; watchers: Set<() => void> }>();

export function watchable<T extends object>(plain: T): T {
  const watchers = new Set<() => void>();
  const proxy = new Proxy(plain, {
    set(target, property, value): boolean {
      Reflect.set(target, property, value);
      // A copy, since a watcher may stop and start watching again while it runs.
      for (const watcher of [...watchers]) watcher();
      return true;
    },
  });
  behind.set(proxy, { plain, watchers });
  return proxy;
}

/** Only for reading: listing an object's properties through a proxy is many times slower. */
export function unwatched<T extends object>(object: T): Readonly<T> {
  return behind.get(object)?.plain as T ?? object;
}

/** Returns the function that stops watching. */
export function watch(objects: readonly object[], watcher: () => void): () => void {
  for (const object of objects) behind.get(object)?.watchers.add(watcher);
  return () => objects.forEach((object) => behind.get(object)?.watchers.delete(watcher));
}
