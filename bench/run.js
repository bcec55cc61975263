// `cargo xtask bench [PART…] [--beside FOLDER]`: the game beside an empty Leptos page, with the CPU slowed.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/support/chromium.js";
import { startServer } from "../tests/support/relay.js";
import { measureCopy } from "./copy.js";
import { measureLoading } from "./loading.js";
import { measureOnline } from "./online.js";
import { SLOWDOWN } from "./phone.js";
import { measureReview } from "./review.js";
import { measureShots } from "./thinking.js";
import { measureTouch } from "./touch.js";

/**
 * @typedef {object} Bench
 * @property {import("./phone.js").Browser} browser
 * @property {{origin: string}} game
 * @property {{origin: string}} baseline
 * @property {{origin: string}} [beside] Another build of the game.
 * @property {typeof report} report
 */

/** @type {Record<string, (bench: Bench) => Promise<void>>} */
const PARTS = {
  loading: measureLoading,
  touch: measureTouch,
  shots: measureShots,
  review: measureReview,
  online: measureOnline,
  copy: measureCopy,
};

/**
 * @param {string} name
 * @param {string} unit
 * @param {...(number | undefined)} figures The target, then the figures of the game, the baseline
 * and the site beside them.
 */
function report(name, unit, ...figures) {
  const columns = figures.map((figure) => (figure?.toFixed(0) ?? "").padStart(9));
  console.log(name.padEnd(44) + unit.padEnd(9) + columns.join(""));
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: "string" } },
});
const names = positionals.length ? positionals : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(
    `error: no part is called ${unknown}: choose from ${Object.keys(PARTS).join(", ")}`,
  );
  process.exit(2);
}

const data = await mkdtemp(join(tmpdir(), "bench-"));
const sites = ["dist", "target/baseline", ...(values.beside ? [values.beside] : [])];
const servers = await Promise.all(sites.map((site, at) => startServer(join(data, `${at}`), site)));
try {
  const [game, baseline, beside] = servers.map(({ url }) => new URL(url));
  const browser = await chromium.launch(launchOptions);
  console.log(
    `Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times`.padEnd(53) +
      `   target     game baseline${beside ? "   beside" : ""}`,
  );
  for (const name of names) await PARTS[name]({ browser, game, baseline, beside, report });
  await browser.close();
} finally {
  await Promise.all(servers.map((server) => server.kill()));
  await rm(data, { recursive: true });
}
