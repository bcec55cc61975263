// From «Огонь» to the painted answer, and from «В бой» to a battle of strangers, between two slow
// phones and the server on loopback.

import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { setTimeout } from "node:timers/promises";

import { begin, invite, join, place } from "../tests/support/online.js";
import {
  ENEMY,
  button,
  cell,
  isMyTurn,
  link,
  marked,
  middleOf,
  title,
} from "../tests/support/player.js";
import { startServer } from "../tests/support/relay.js";
import { settings } from "../tests/support/saves.js";
import { percentile, phone, stillness, timeBareTaps } from "./phone.js";

const SHOTS = 40;
/** Between a phone and the server, on a good mobile network. A shot and its answer take one. */
const ROUND_TRIP_MS = 60;
const QUIET_MS = 700;
const MEETINGS = 10;

/**
 * The milliseconds from a finger's lifting off «Огонь» to the end of the answer's first paint.
 * @param {import("./phone.js").Page} page
 * @param {string} name
 */
async function timeShot(page, name) {
  await isMyTurn(page);
  await cell(page, name).tap();
  await button(page, "Огонь").tap({ trial: true });
  const { x, y } = await middleOf(button(page, "Огонь"));
  const stopwatch = await page.evaluateHandle((label) => {
    const board = document.querySelector(`[role=grid][aria-label="${label}"]`)?.closest(".board");
    let lifted = 0;
    addEventListener("click", (event) => (lifted = event.timeStamp), { once: true, capture: true });
    /** @type {Promise<number>} */
    const time = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!board?.querySelector(".missed, .struck, .sank")) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - lifted);
          port2.postMessage(null);
        });
      });
      observer.observe(/** @type {Element} */ (board), {
        attributeFilter: ["class"],
        subtree: true,
      });
    });
    return { time };
  }, ENEMY);
  await stillness(page);
  await page.touchscreen.tap(x, y);
  await setTimeout(QUIET_MS);
  return stopwatch.evaluate(({ time }) => time);
}

/**
 * Passes a port on, with each way late by half a round trip.
 * @param {number} port
 * @param {number} roundTrip
 */
async function delayed(port, roundTrip) {
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(roundTrip / 2).then(() => to.write(bytes)));
      from.on("close", () => setTimeout(roundTrip).then(() => to.destroy()));
      from.on("error", () => {});
    }
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (proxy.address()).port}/`;
}

/**
 * Each shot's time, less the network's.
 * @param {import("./phone.js").Browser} browser
 * @param {number} roundTrip
 */
async function timeMatch(browser, roundTrip) {
  const data = await mkdtemp(joinPath(tmpdir(), "relay-"));
  const server = await startServer(data, "dist");
  const url = roundTrip ? await delayed(Number(new URL(server.url).port), roundTrip) : server.url;
  const rules = { fleet: "classic", spacing: "apart", extra_shot: false };
  const open = async () => {
    const { page } = await phone(browser, url, { settings: settings({ rules }) });
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("./");
    return page;
  };
  const [host, guest] = [await open(), await open()];
  await join(guest, await invite(host));
  const friends = await begin(host, guest);
  const times = [];
  for (let shot = 0; shot < SHOTS; shot += 1) {
    const { page } = friends[shot % 2];
    await stillness(friends[1 - (shot % 2)].page);
    const cells = await marked(page, /не проверена/);
    times.push((await timeShot(page, cells[(shot * 37) % cells.length])) - roundTrip);
  }
  await Promise.all([host, guest].map((page) => page.context().close()));
  await server.kill();
  await rm(data, { recursive: true });
  return times;
}

/**
 * For each pair of strangers, the time from the later «В бой» until both are in the battle.
 * @param {import("./phone.js").Browser} browser
 */
async function timeMeetings(browser) {
  const data = await mkdtemp(joinPath(tmpdir(), "relay-"));
  const server = await startServer(data, "dist");
  const url = await delayed(Number(new URL(server.url).port), ROUND_TRIP_MS);
  const times = [];
  for (let meeting = 0; meeting < MEETINGS; meeting += 1) {
    const pages = [(await phone(browser, url)).page, (await phone(browser, url)).page];
    for (const page of pages) {
      await page.goto("./");
      await link(page, "Найти соперника").tap();
    }
    await place(pages[0]);
    // So long that the queue must ask whether the first is still there.
    await setTimeout(2000);
    const { x, y } = await middleOf(button(pages[1], "В бой"));
    const began = performance.now();
    await pages[1].touchscreen.tap(x, y);
    await Promise.all(pages.map((page) => title(page).getByText(/ход/i).waitFor()));
    times.push(performance.now() - began);
    await Promise.all(pages.map((page) => page.context().close()));
  }
  await server.kill();
  await rm(data, { recursive: true });
  return times;
}

/** @param {import("./run.js").Bench} bench */
export async function measureOnline({ browser, baseline, report }) {
  const { page } = await phone(browser, baseline.origin);
  await page.goto("./");
  const bare = await timeBareTaps(page);
  await page.context().close();
  for (const roundTrip of [ROUND_TRIP_MS, 0]) {
    const times = await timeMatch(browser, roundTrip);
    const name = `Fire to answer, beyond a trip of ${roundTrip} ms:`;
    report(`${name} 50%`, "ms", 100, percentile(times, 0.5));
    report(`${name} 95%`, "ms", 100, percentile(times, 0.95), bare);
  }
  const meetings = await timeMeetings(browser);
  report("The later «В бой» to a battle of strangers: 50%", "ms", 2000, percentile(meetings, 0.5));
  report("The later «В бой» to a battle of strangers: worst", "ms", 2000, Math.max(...meetings));
}
