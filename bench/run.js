// `cargo xtask bench [PART…]`: the game beside an empty Leptos page, with the CPU slowed.

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/support/chromium.js";
import { startStaticHost } from "../tests/support/static-host.js";
import { measureLoading } from "./loading.js";
import { measureOnline } from "./online.js";
import { SLOWDOWN } from "./phone.js";
import { measureReview } from "./review.js";
import { measureShots } from "./thinking.js";
import { measureTouch } from "./touch.js";

/**
 * @typedef {object} Bench
 * @property {import("./phone.js").Browser} browser
 * @property {Awaited<ReturnType<typeof startStaticHost>>} game
 * @property {Awaited<ReturnType<typeof startStaticHost>>} baseline
 * @property {typeof report} report
 */

/** @type {Record<string, (bench: Bench) => Promise<void>>} */
const PARTS = {
  loading: measureLoading,
  touch: measureTouch,
  shots: measureShots,
  review: measureReview,
  online: measureOnline,
};

/**
 * @param {string} name
 * @param {string} unit
 * @param {...(number | undefined)} figures The target, the game's figure and the baseline's.
 */
function report(name, unit, ...figures) {
  const columns = figures.map((figure) => (figure?.toFixed(0) ?? "").padStart(9));
  console.log(name.padEnd(44) + unit.padEnd(9) + columns.join(""));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(
    `error: no part is called ${unknown}: choose from ${Object.keys(PARTS).join(", ")}`,
  );
  process.exit(2);
}

const browser = await chromium.launch(launchOptions);
const [game, baseline] = await Promise.all(["dist", "target/baseline"].map(startStaticHost));
console.log(
  `Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times`.padEnd(53) +
    "   target     game baseline",
);
for (const name of names) await PARTS[name]({ browser, game, baseline, report });
await browser.close();
game.stop();
baseline.stop();
