// What a visit downloads, and how soon the page can be used.

import { button } from "../tests/support/player.js";
import { percentile, phone, timeLoad } from "./phone.js";

/** The messages of a failed start have buttons too, from the first byte. */
const FIRST_BUTTON = "button:not(.fallback *)";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};
const VISITS = 5;

/** @param {import("./run.js").Bench} bench */
export async function measureLoading({ browser, game, baseline, beside, report }) {
  /** @type {Record<string, number>[]} */
  const sites = [];
  for (const site of [game, baseline, ...(beside ? [beside] : [])]) {
    sites.push({
      ...(await download(browser, site.origin, site !== baseline)),
      ...(await firstVisit(browser, site.origin, site !== baseline)),
      cached: await laterVisit(browser, site.origin),
    });
  }
  const all = (/** @type {string} */ figure) => sites.map((site) => site[figure]);
  report("To the first shot, as sent", "kB", undefined, ...all("kilobytes"));
  report("Slow network: first paint", "ms", 600, ...all("painted"));
  report("Slow network: menu usable", "ms", 2500, ...all("usable"));
  report("  and placement, if tapped at once", "ms", undefined, ...all("placing"));
  report("From the cache: menu usable", "ms", 500, ...all("cached"));
}

/**
 * What the server sends until the first shot can be fired, but for the computer's worker.
 * @param {import("./phone.js").Browser} browser
 * @param {string} origin
 * @param {boolean} isGame
 */
async function download(browser, origin, isGame) {
  const { page } = await phone(browser, origin);
  await page.goto("./");
  if (isGame) {
    await button(page, "Против компьютера").tap();
    await button(page, "В бой").tap();
  }
  await page.locator(FIRST_BUTTON).first().waitFor();
  await page.waitForTimeout(1000);
  const bytes = await page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap(
        (type) => /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType(type)),
      )
      .filter(({ name }) => !name.includes("worker"))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  await page.context().close();
  return { kilobytes: bytes / 1000 };
}

/**
 * @param {import("./phone.js").Browser} browser
 * @param {string} origin
 * @param {boolean} isGame
 */
async function firstVisit(browser, origin, isGame) {
  /** @type {Record<string, number>[]} */
  const visits = [];
  for (let visit = 0; visit < VISITS; visit += 1) {
    const { page, session } = await phone(browser, origin, {}, "allow");
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    const times = await timeLoad(page, "./", FIRST_BUTTON);
    visits.push({ ...times, placing: isGame ? await timePlacement(page) : 0 });
    await page.context().close();
  }
  const median = (/** @type {string} */ figure) =>
    percentile(
      visits.map((times) => times[figure]),
      0.5,
    );
  return { painted: median("painted"), usable: median("usable"), placing: median("placing") };
}

/** @param {import("@playwright/test").Page} page */
async function timePlacement(page) {
  await button(page, "Против компьютера").tap();
  const shown = await page.waitForFunction(
    () => document.querySelector("[role=grid]") && performance.now(),
  );
  return Number(await shown.jsonValue());
}

/**
 * The median time to a usable page, once a visit has filled the cache.
 * @param {import("./phone.js").Browser} browser
 * @param {string} origin
 * @param {Record<string, unknown>} stored
 */
export async function laterVisit(browser, origin, stored = {}) {
  const { page } = await phone(browser, origin, stored, "allow");
  await page.goto("./");
  await page.waitForTimeout(3000);
  const times = [];
  for (let visit = 0; visit < VISITS; visit += 1)
    times.push((await timeLoad(page, "./", FIRST_BUTTON)).usable);
  await page.context().close();
  return percentile(times, 0.5);
}
