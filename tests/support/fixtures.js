import { test as base, expect } from "@playwright/test";

import { storageState } from "./saves.js";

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
 * The page that writes a state is closed at once. On a busy machine the end of a long one may not
 * have arrived by then, so that is read back.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {ReturnType<typeof storageState>} state
 */
async function store(context, state) {
  const keys = state.origins[0].localStorage.length;
  if (keys < 50) return context.setStorageState(state);
  await expect(async () => {
    await context.setStorageState(state);
    const { origins } = await context.storageState();
    expect(origins[0].localStorage.length).toBe(keys);
  }).toPass();
}

export const test = base.extend({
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
  resume: async ({ page, baseURL }, use) => {
    await use(async (stored, path = "play/") => {
      await store(page.context(), storageState(baseURL, stored));
      await page.goto(path);
    });
  },
});

export { expect };
