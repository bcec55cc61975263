// What a visit downloads, and how soon the page can be used.

import { button, fire } from "../tests/support/player.js";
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
export async function measureLoading({ browser, game, baseline, report }) {
  const sizes = [];
  for (const host of [game, baseline]) {
    const { page } = await phone(browser, host.origin);
    host.sent.clear();
    await page.goto("./");
    if (host === game) {
      await button(page, "Против компьютера").tap();
      await button(page, "В бой").tap();
      await page.waitForTimeout(1000);
    }
    await page.getByRole("button").first().waitFor();
    const kilobytes = (/** @type {boolean} */ ofWorker) =>
      [...host.sent].reduce(
        (sum, [path, bytes]) => sum + (path.includes("worker") === ofWorker ? bytes : 0),
        0,
      ) / 1000;
    sizes.push({ page: kilobytes(false), worker: kilobytes(true) });
    if (host === game) await fire(page, "A1");
    await page.context().close();
  }
  report("To the first shot, gzipped", "kB", 250, sizes[0].page, sizes[1].page);
  report("The worker, gzipped", "kB", 90, sizes[0].worker);

  const [first, plainFirst] = [
    await firstVisit(browser, game.origin),
    await firstVisit(browser, baseline.origin),
  ];
  report("Slow network: first paint", "ms", 600, first.painted, plainFirst.painted);
  report("Slow network: menu usable", "ms", 2500, first.usable, plainFirst.usable);
  report(
    "From the cache: menu usable",
    "ms",
    500,
    await laterVisit(browser, game.origin),
    await laterVisit(browser, baseline.origin),
  );
}

/** @param {import("./phone.js").Browser} browser @param {string} origin */
async function firstVisit(browser, origin) {
  const visits = [];
  for (let visit = 0; visit < VISITS; visit += 1) {
    const { page, session } = await phone(browser, origin, {}, "allow");
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    visits.push(await timeLoad(page, "./", FIRST_BUTTON));
    await page.context().close();
  }
  return {
    painted: percentile(
      visits.map(({ painted }) => painted),
      0.5,
    ),
    usable: percentile(
      visits.map(({ usable }) => usable),
      0.5,
    ),
  };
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
