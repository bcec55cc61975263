import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";

import { copyState } from "./copy.js";
import { test as base, expect, openWith } from "./fixtures.js";
import { startServer } from "./relay.js";
import { ownFleet } from "./saves.js";
import { startStaticHost } from "./static-host.js";

export const test = base.extend({
  // The browser logs each socket and request that fails, and so does the loader of lazy screens.
  expectedErrors: /WebSocket connection to|net::ERR_|Failed to fetch|compilation aborted/,

  /** A server of the test's own, with the site and its relay. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  server: async ({}, use, testInfo) => {
    const server = await startServer(testInfo.outputPath("relay"), "dist");
    await use(server);
    await server.kill();
  },

  /** Opens the menu on a new phone, whose fleet is of three decks, so that a match is short. */
  phone: async ({ freshPage }, use) => {
    await use(async (address, stored = {}, options = {}) => {
      const page = await freshPage(options);
      await openWith(page, address, { settings: ownFleet("5x5:2,1"), ...stored });
      return page;
    });
  },

  /** Packages the site with these relays and referees, and returns its address on a static host. */
  // eslint-disable-next-line no-empty-pattern -- The same.
  publish: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("www");
    const host = await startStaticHost(folder);
    await use(async (relays, referees = []) => {
      const archive = testInfo.outputPath("site.tar.gz");
      const flags = ["--no-build", "--out", archive, "--relay", relays.join()];
      flags.push(...referees.flatMap((referee) => ["--referee", referee]));
      execFileSync("cargo", ["xtask", "package", ...flags]);
      await mkdir(`${folder}/game`, { recursive: true });
      execFileSync("tar", ["-xzf", archive, "-C", `${folder}/game`]);
      return { url: `${host.origin}/game/`, stop: host.stop };
    });
    host.stop();
  },

  /** The address of a site that lists the server's relay, and no referee. */
  plainSite: async ({ server, publish }, use) => use(await publish([server.relay])),
});

/**
 * A phone that has these values, and has copied them.
 * @param {Page} page
 * @param {string} site
 * @param {Record<string, unknown>} stored
 */
export async function copied(page, site, stored) {
  await openWith(page, `${site}settings/`, stored);
  await expect(copyState(page)).toContainText("Последняя копия");
  return page;
}

export { expect };
