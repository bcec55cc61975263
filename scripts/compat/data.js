// MDN's compatibility data. A feature goes by its path there, such as `css.selectors.has`.

import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Entry */
/** @typedef {import("@mdn/browser-compat-data").BrowserName} Browser */
/** @typedef {{chrome: string, firefox: string, safari: string}} Versions */
/**
 * A use of something, as the features of which any one will do. A prefixed spelling comes after
 * a space: `css.properties.user-select -webkit-`.
 * @typedef {string[]} Use
 */

/** @type {Entry} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} path @returns {Entry | undefined} */
export const entryAt = (path) =>
  path
    .split(".")
    .reduce(
      (/** @type {Entry | undefined} */ entry, name) =>
        entry && Object.hasOwn(entry, name) ? entry[name] : undefined,
      data,
    );

/** @param {string} path */
export const isKnown = (path) => Boolean(entryAt(path)?.__compat);

/** The paths of what lies directly under one. @param {string} path */
export const under = (path) =>
  Object.keys(entryAt(path) ?? {})
    .filter((name) => name !== "__compat")
    .map((name) => `${path}.${name}`);

/**
 * Paths by the name that they end in.
 * @param {string[]} paths
 */
export function byName(paths) {
  /** @type {Map<string, string[]>} */
  const index = new Map();
  for (const path of paths) {
    const name = path.slice(path.lastIndexOf(".") + 1);
    index.set(name, [...(index.get(name) ?? []), path]);
  }
  return index;
}

/** "16.4" as 16004. What is not a version comes after them all. @param {unknown} version */
function rank(version) {
  const [major, minor = 0] = String(version).replace("≤", "").split(".").map(Number);
  return Number.isNaN(major) ? Infinity : major * 1000 + minor;
}

/**
 * Partial support counts: its notes are about corners, and only a test in that browser can judge.
 * @param {string} feature
 * @param {Browser} browser
 * @param {string} version
 */
function has(feature, browser, version) {
  const [path, prefix] = feature.split(" ");
  return [entryAt(path)?.__compat?.support[browser] ?? []]
    .flat()
    .some(
      (support) =>
        !support.flags &&
        !support.alternative_name &&
        support.prefix === prefix &&
        rank(support.version_added) <= rank(version) &&
        rank(version) < rank(support.version_removed),
    );
}

/**
 * The browsers, on phones and on desktops, in which a use fails.
 * @param {Use} use
 * @param {Versions} versions
 */
export function lacking(use, { chrome, firefox, safari }) {
  /** @type {[Browser, string][]} */
  const browsers = [
    ["chrome", chrome],
    ["chrome_android", chrome],
    ["firefox", firefox],
    ["firefox_android", firefox],
    ["safari", safari],
    ["safari_ios", safari],
  ];
  return browsers
    .filter(([browser, version]) => !use.some((feature) => has(feature, browser, version)))
    .map((browser) => browser.join(" "));
}
