import { test as base, expect } from "@playwright/test";

import { storageItems } from "./saves.js";

const LOOPBACK = ["127.0.0.1", "lan.test"];

/**
 * Makes the dealt fleets repeat from run to run, and differ from one load of a tab to the next.
 * @param {number} device
 */
function seedChance(device) {
  window.name = String(Number(window.name) + 1);
  let state = Number(window.name) + 1000 * device;
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[index] = state >>> 24;
    }
    return bytes;
  };
}

/**
 * Loads an address with these values in storage, and no others. The new page writes them before
 * the game starts, so a game that was open in this tab can neither hear of them nor write over them.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {Record<string, unknown>} stored
 */
export async function openWith(page, address, stored) {
  const script = await page.addInitScript((items) => {
    localStorage.clear();
    for (const { name, value } of items) localStorage.setItem(name, value);
  }, storageItems(stored));
  expect(await page.goto(address), "a new fragment alone loads no page").not.toBeNull();
  await script.dispose();
}

/** For `test.use`, where what a shot or a screen does in motion matters. */
export const WITH_MOTION = { reducedMotion: "no-preference" };

export const test = base.extend({
  // Storing the whole release, and painting each frame of a shot with no GPU, cost more than the
  // rest of a test. Those that are about either ask for it.
  serviceWorkers: "block",
  reducedMotion: "reduce",

  /** Errors in the console that the test provokes on purpose. */
  expectedErrors: [/$^/, { option: true }],

  /** Prepares a browser profile, and fails the test on any error in its console. */
  watch: async ({ expectedErrors }, use) => {
    const errors = [];
    await use(async (context, device = 0) => {
      await context.addInitScript(seedChance, device);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(message.text());
      });
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && !LOOPBACK.includes(hostname)) errors.push(request.url());
      });
    });
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await watch(context);
    await use(context);
  },

  /** Opens a page on another device, with nothing stored. */
  freshPage: async ({ browser, watch }, use) => {
    const contexts = [];
    await use(async (options) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ permissions, ...options });
      contexts.push(context);
      await watch(context, contexts.length);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Opens a page with these values in storage, as an earlier visit would have left them. */
  resume: async ({ page }, use) => {
    await use((stored, path = "play/") => openWith(page, path, stored));
  },
});

export { expect };
