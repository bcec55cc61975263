// Holds one file of the built site to the limits.

import { cssUses } from "./css.js";
import { isKnown, lacking } from "./data.js";
import { EXCUSED, OLDEST, OLDEST_TOLD } from "./limits.js";
import { scriptUses } from "./script.js";

/** @param {string} feature */
const isExcused = (feature) =>
  Object.keys(EXCUSED).some((excused) => `${feature}.`.startsWith(`${excused}.`));

/** @param {import("./data.js").Use[]} uses @param {import("./data.js").Versions} versions */
const unsupported = (uses, versions) =>
  uses.flatMap((use) => {
    const browsers = lacking(use, versions);
    if (!browsers.length || use.some(isExcused)) return [];
    const isListed = isKnown(use[0].split(" ")[0]);
    return [`${use[0]} is not in ${isListed ? browsers.join(", ") : "MDN's data"}`];
  });

/** @param {string} source */
function scriptFaults(source, parsers = OLDEST) {
  try {
    const { syntax, builtIns } = scriptUses(source);
    return [...unsupported(syntax, parsers), ...unsupported(builtIns, OLDEST)];
  } catch (error) {
    if (error instanceof SyntaxError) return [`syntax newer than ES2022: ${error.message}`];
    throw error;
  }
}

/** @param {string} html @param {string} tag */
const inline = (html, tag) =>
  Array.from(html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs")), ([, text]) => text);

/**
 * What a page, a script or a sheet uses that the oldest browsers lack.
 * @param {string} name
 * @param {string} text
 */
export function faultsOf(name, text) {
  if (name.endsWith(".css")) return [...new Set(unsupported(cssUses(text), OLDEST))];
  const faults = name.endsWith(".js")
    ? scriptFaults(text)
    : [
        ...inline(text, "style").flatMap((css) => unsupported(cssUses(css), OLDEST)),
        ...inline(text, "script").flatMap((source) => scriptFaults(source, OLDEST_TOLD)),
      ];
  return [...new Set(faults)];
}
