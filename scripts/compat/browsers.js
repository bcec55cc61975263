import { readFileSync } from "node:fs";

/** The game plays in these. @type {{chrome: string, firefox: string, safari: string}} */
export const OLDEST = JSON.parse(
  readFileSync(new URL("../../browsers.json", import.meta.url), "utf8"),
);

/** The same, as browserslist names them. */
export const BROWSERS = [
  ...Object.entries(OLDEST).map((browser) => browser.join(" ")),
  `ios_saf ${OLDEST.safari}`,
];
