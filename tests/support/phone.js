// What happens to a phone, and stand-ins for what a headless browser lacks.

import { middleOf } from "./player.js";

/** @typedef {import("@playwright/test").Page} Page */

export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 844, height: 390 };

/** Longer than any run of taps. */
export const PAUSE_MS = 1000;

/**
 * A headless page is always visible, so this reports a change as a browser does.
 * @param {Page} page
 * @param {"hidden" | "visible"} state
 */
export function show(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    Object.defineProperty(document, "hidden", { value: value === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, state);
}

/** Locks the phone, and unlocks it at a later time. @param {Page} page @param {string} time */
export async function sleepUntil(page, time) {
  await show(page, "hidden");
  await page.clock.setSystemTime(time);
  await show(page, "visible");
}

/** From now on, time passes in the page only by `wait`. @param {Page} page */
export async function stopTheClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

/**
 * Lets time pass in a page whose clock is stopped, in steps that let its worker answer.
 * @param {Page} page
 * @param {number} ms
 */
export async function wait(page, ms) {
  const step = page.workers().length > 0 ? 100 : ms;
  for (let left = ms; left > 0; left -= step) await page.clock.runFor(Math.min(left, step));
}

/** How far a finger strays from its spot, tap by tap. */
const JITTER = [0, 5, -4, 3, -5];

/**
 * Taps one spot again and again, whatever comes to lie there. The page's clock must be stopped.
 * @param {Page} page
 * @param {import("@playwright/test").Locator | {x: number, y: number}} target
 * @param {{taps: number, gap: number}} burst
 */
export async function burst(page, target, { taps, gap }) {
  const { x, y } = "x" in target ? target : await middleOf(target);
  for (let tap = 0; tap < taps; tap += 1) {
    const stray = JITTER[tap % JITTER.length];
    await page.touchscreen.tap(x + stray, y - stray);
    await wait(page, gap);
  }
}

/**
 * Runs in the page. A share sheet as Web Share describes it: one at a time, and rejecting with
 * `AbortError` when it is closed. `sheet.send()` keeps one field, as many of iOS's targets do.
 */
export function shareSheet() {
  const sheet = Object.assign(window, {
    sheet: { opened: 0, sent: "", send: async () => {}, cancel: () => {} },
  }).sheet;
  let isOpen = false;
  navigator.canShare = (data) => (data?.files ?? []).every(({ type }) => type === "text/plain");
  navigator.share = (data) =>
    new Promise((resolve, reject) => {
      if (isOpen) throw new DOMException("A share is under way", "InvalidStateError");
      isOpen = true;
      sheet.opened += 1;
      sheet.send = async () => {
        sheet.sent = (await data?.files?.[0].text()) ?? data?.url ?? data?.text ?? "";
        isOpen = false;
        resolve();
      };
      sheet.cancel = () => {
        isOpen = false;
        reject(new DOMException("Share canceled", "AbortError"));
      };
    });
}
