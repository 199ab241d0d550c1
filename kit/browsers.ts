/** The oldest browsers that are supported, by their names in MDN's data. The README states them. */
export const OLDEST_BROWSERS = {
  chrome: "108",
  safari: "16.4",
  safari_ios: "16.4",
  firefox: "128",
} as const;

/** The same, as Vite's `build.target`, which rewrites newer syntax in scripts and styles. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS)
  .map(([name, version]) => name.replace("safari_ios", "ios") + version);
