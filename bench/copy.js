// The server's copy of a long history: getting it back, one more match, and sending it all anew.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { copyState, nextPart, privateLink, strip } from "../tests/support/copy.js";
import { button, fire, link } from "../tests/support/player.js";
import { cellsOf } from "../tests/support/referee.js";
import { startServer } from "../tests/support/relay.js";
import { CLASSIC, classicGame, envelope } from "../tests/support/saves.js";
import { phone } from "./phone.js";

const HISTORIES = [1000, 10_000];
/** The server takes so many parts at once, and forgets that at a restart. */
const BURST = 500;
const PATIENCE = { timeout: 300_000 };
const QUIET_MS = 5000;
/** Each side has missed 25 times, and a shot at B9 wins. */
const MISSES = cellsOf("F1-J1 F3-J3 F5-J5 F7-J7 F9-J9").flatMap((cell) => [cell, cell]);
const LAST_SHOT_LEFT = [...MISSES, ...cellsOf(CLASSIC).slice(0, -1)].join(" ");

/**
 * Gives the server a copy with a part for each match, and returns the cookie's value.
 * @param {Awaited<ReturnType<typeof startServer>>} server
 * @param {number} matches
 */
async function fill(server, matches) {
  const flags = ["run", "--quiet", "--package", "copy", "--example", "long_copy", `${matches}`];
  const printed = execFileSync("cargo", flags, { encoding: "utf8", maxBuffer: 1 << 28 });
  const [cookie, ...parts] = printed.trim().split("\n");
  const headers = { "sea-battle-copy": "1", connection: "close" };
  for (const [index, body] of parts.entries()) {
    const reply = await fetch(`${server.url}copy`, { method: "POST", headers, body });
    if ((await reply.text()) !== '"done"') throw new Error(`part ${index}: ${reply.status}`);
    if ((index + 1) % BURST === 0) {
      await server.kill();
      await server.restart();
    }
  }
  return JSON.parse(cookie).remember.note;
}

/**
 * Returns a function that gives the copy's kB both ways, headers included, since it was last called.
 * @param {import("./phone.js").Page} page
 */
function meter(page) {
  /** @type {Promise<Record<string, number>>[]} */
  const sizes = [];
  page.on("requestfinished", (request) => {
    if (request.method() === "POST") sizes.push(request.sizes());
  });
  return async () =>
    (await Promise.all(sizes.splice(0))).flatMap(Object.values).reduce((a, b) => a + b, 0) / 1000;
}

/** Runs in the page, and keeps the length of its longest task. */
function watchTasks() {
  const watched = Object.assign(window, { longest: 0 });
  new PerformanceObserver((tasks) => {
    watched.longest = Math.max(watched.longest, ...tasks.getEntries().map((it) => it.duration));
  }).observe({ type: "longtask" });
}

/**
 * Since the last call, once the page has had time to finish its work.
 * @param {import("./phone.js").Page} page
 * @returns {Promise<number>}
 */
async function longestTask(page) {
  await setTimeout(QUIET_MS);
  return page.evaluate("[longest, (longest = 0)][0]");
}

/** Opens a match that B9 wins, and returns the longest task. @param {import("./phone.js").Page} page */
async function openNearWin(page) {
  const save = envelope(classicGame({ id: Date.now() * 1000, shots: LAST_SHOT_LEFT }));
  await page.evaluate((save) => localStorage.setItem("sea-battle/match", save), save);
  await page.goto("play/");
  return longestTask(page);
}

/** @param {import("./run.js").Bench} bench @param {string} data @param {number} matches */
async function measure({ browser, report }, data, matches) {
  const server = await startServer(data, "dist");
  try {
    const value = await fill(server, matches);
    const { page } = await phone(browser, server.url);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(watchTasks);
    await page.context().addCookies([{ name: "sea-battle", value, url: server.url }]);
    const traffic = meter(page);
    /** @type {(name: string, unit: string, ...figures: number[]) => void} */
    const tell = (name, unit, ...figures) =>
      report(`${matches} games: ${name}`, unit, undefined, ...figures);

    let start = performance.now();
    await page.goto(server.url);
    await link(page, /^Звание (?!Новобранец)/).waitFor(PATIENCE);
    tell("the totals are back", "ms", performance.now() - start);
    await strip(page)
      .getByText(/восстановлен/)
      .waitFor(PATIENCE);
    tell("the games are back", "ms", performance.now() - start);
    tell("its longest task", "ms", await longestTask(page));
    tell("that takes", "kB", await traffic());
    const stored = "Object.keys(localStorage).filter((key) => key.includes('/game/')).length";
    tell("those that fit", "games", await page.evaluate(stored));

    page.setDefaultTimeout(PATIENCE.timeout);
    const visit = await openNearWin(page);
    tell("a visit takes", "bytes", 1000 * (await traffic()));
    await Promise.all([nextPart(page), fire(page, "B9").then(() => (start = performance.now()))]);
    tell("a match is copied after", "ms", performance.now() - start);
    const ending = await longestTask(page);
    tell("that takes", "bytes", 1000 * (await traffic()));

    // The baseline is the same phone on a site that keeps no copies.
    await page.route("**/relays.json", (route) => route.fulfill({ json: { relays: [] } }));
    await openNearWin(page);
    tell("a visit's longest task", "ms", visit, await openNearWin(page));
    await fire(page, "B9");
    tell("a last shot's longest task", "ms", ending, await longestTask(page));
    await page.unrouteAll();

    await page.goto("settings/");
    await privateLink(page);
    await longestTask(page);
    await traffic();
    await button(page, "Заменить ссылку").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Заменить ссылку" }).tap();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    start = performance.now();
    await copyState(page).getByText("Последняя копия").waitFor();
    tell("all is sent anew in", "ms", performance.now() - start);
    tell("that takes", "kB", await traffic());
    tell("its longest task", "ms", await longestTask(page));
    await page.context().close();
  } finally {
    await server.kill();
  }
}

/** @param {import("./run.js").Bench} bench */
export async function measureCopy(bench) {
  const data = await mkdtemp(join(tmpdir(), "bench-copy-"));
  for (const matches of HISTORIES) await measure(bench, join(data, `${matches}`), matches);
  await rm(data, { recursive: true });
}
