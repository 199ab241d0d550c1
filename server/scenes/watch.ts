/** Objects that tell their watchers when one of their properties is assigned. */

const watchersOf = new WeakMap<object, Set<() => void>>();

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
  watchersOf.set(proxy, watchers);
  return proxy;
}

/** Returns the function that stops watching. */
export function watch(objects: readonly object[], watcher: () => void): () => void {
  for (const object of objects) watchersOf.get(object)?.add(watcher);
  return () => objects.forEach((object) => watchersOf.get(object)?.delete(watcher));
}
