// How the game answers a finger: when new, and after long use.

import { OWN, button, cell, fire, isMyTurn, middleOf } from "../tests/support/player.js";
import { cellsOf } from "../tests/support/referee.js";
import { classicGame, ledger, storedGames } from "../tests/support/saves.js";
import { laterVisit } from "./loading.js";
import {
  FRAME_MS,
  SLOWDOWN,
  percentile,
  phone,
  stillness,
  timeBareTaps,
  timeTap,
} from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

const MATCHES = 50;
const MISSES = 10;
const FLIGHT_MS = 170;

/** @param {import("./run.js").Bench} bench */
export async function measureTouch({ browser, game, baseline, beside, report }) {
  const plain = await phone(browser, baseline.origin);
  await plain.page.goto("./");
  const bare = await timeBareTaps(plain.page);
  // While anything moves, Chromium holds a touch back until the next frame.
  await plain.page.getByRole("button").evaluate((one) => {
    one.animate({ opacity: [1, 0.5] }, { duration: 1000, iterations: Infinity });
  });
  const bareInMotion = await timeBareTaps(plain.page);
  const target = bare + FRAME_MS;
  // Last, as Chromium makes no click of the tap that follows a drag over a plain page.
  await plain.page.reload();
  const plainFrames = await dragRate(plain, { x: 100, y: 300 });
  await plain.page.context().close();

  const ours = await measureSite(browser, game.origin);
  const other = beside && (await measureSite(browser, beside.origin));
  /** @type {[string, string, keyof typeof ours, number?, number?][]} */
  const rows = [
    ["A drag", "frames/s", "drag", 60, plainFrames],
    ["Tap to paint, 95th percentile", "ms", "most", target, bare],
    ["  the median", "ms", "median"],
    ["  the first tap, with sound", "ms", "first"],
    ["  95th, while the last effect plays", "ms", "hurried", bareInMotion + FRAME_MS, bareInMotion],
    ["A sinking", "frames/s", "sinking", 60],
    [`Tap to paint after ${MATCHES} matches`, "ms", "late", target],
    ["Memory: script heap", "kB", "heap"],
    [`  after ${MATCHES} matches`, "kB", "lateHeap"],
    ["Memory: wasm", "kB", "wasm"],
    [`  after ${MATCHES} matches`, "kB", "lateWasm"],
    ["1,000 games stored: tap to paint", "ms", "fullTap", target],
    ["1,000 games stored: wasm memory", "kB", "fullWasm"],
    ["1,000 games stored: menu usable", "ms", "fullMenu", 500],
  ];
  for (const [name, unit, figure, goal, ofBaseline] of rows) {
    report(name, unit, goal, ours[figure], ofBaseline, other?.[figure]);
  }
}

/** @param {import("./phone.js").Browser} browser @param {string} origin */
async function measureSite(browser, origin) {
  const { page, session } = await phone(browser, origin, { match: classicGame({ placing: "p1" }) });
  await page.addInitScript(keepWasmMemory);
  await page.goto("play/");
  const drag = await dragRate({ page, session }, await middleOf(cell(page, "B5", OWN)));
  const taps = await timeMatches(page);
  const hurried = (await timeMatches(page, false)).most;
  const sinking = await sinkingRate(page);

  const [heap, wasm] = await memory({ page, session });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  for (let match = 0; match < MATCHES; match += 1) await winAtOnce(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const late = (await timeMatches(page)).most;
  const [lateHeap, lateWasm] = await memory({ page, session });
  await page.context().close();

  const stored = { ...storedGames(1000), ledger: ledger(), match: classicGame({ placing: "p1" }) };
  const full = await phone(browser, origin, stored);
  await full.page.addInitScript(keepWasmMemory);
  await full.page.goto("play/");
  const fullTap = (await timeMatches(full.page)).most;
  const [, fullWasm] = await memory(full);
  await full.page.context().close();
  const fullMenu = await laterVisit(browser, origin, stored);

  const fresh = { drag, ...taps, hurried, sinking, heap, wasm };
  return { ...fresh, late, lateHeap, lateWasm, fullTap, fullWasm, fullMenu };
}

/** Starts the battle, and returns the computer's fleet. @param {Page} page */
async function startBattle(page) {
  await button(page, "В бой").tap();
  return String(
    await page.evaluate(() => JSON.parse(localStorage["sea-battle/match"]).data.fleets[1]),
  );
}

/**
 * Times every aim and shot in two matches. `most` is their 95th percentile.
 * @param {Page} page
 */
async function timeMatches(page, waitsForEffects = true) {
  const times = [];
  for (let match = 0; match < 2; match += 1) {
    const decks = cellsOf(await startBattle(page));
    const water = cellsOf("A2-J2 A8-J8").filter((name) => !decks.includes(name));
    for (const name of [...water.slice(0, MISSES), ...decks]) {
      await isMyTurn(page);
      if (waitsForEffects) await page.waitForTimeout(FLIGHT_MS).then(() => stillness(page));
      times.push(await timeTap(page, cell(page, name)), await timeTap(page, cell(page, name)));
    }
    await button(page, "Ещё раз").tap();
  }
  return { first: times[0], median: percentile(times, 0.5), most: percentile(times, 0.95) };
}

/** The frames a second over the first second of each sinking in a match. @param {Page} page */
async function sinkingRate(page) {
  const ships = (await startBattle(page)).split(" ").map(cellsOf);
  const rates = [];
  for (const decks of ships) {
    await fire(page, ...decks);
    rates.push(
      await page.evaluate(async () => {
        const start = await new Promise(requestAnimationFrame);
        let [frames, now] = [0, start];
        for (; now - start < 1000; frames += 1) now = await new Promise(requestAnimationFrame);
        return (frames * 1000) / (now - start);
      }),
    );
  }
  await button(page, "Ещё раз").tap();
  return percentile(rates, 0.5);
}

/** @param {Page} page */
async function winAtOnce(page) {
  await page.evaluate(
    async (decks) => {
      for (const name of decks.flatMap((name) => [name, name])) {
        /** @type {HTMLElement | null} */ (
          document.querySelector(`.enemy [data-cell=${name}]`)
        )?.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    },
    cellsOf(await startBattle(page)),
  );
  await button(page, "Ещё раз").tap();
}

/**
 * The frames a second while a finger circles from a point and back.
 * @param {import("./phone.js").Phone} phone
 * @param {{x: number, y: number}} start
 */
async function dragRate({ page, session }, { x, y }) {
  const STEPS = 180;
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  const counter = await page.evaluateHandle(() => {
    const counter = { frames: 0, start: performance.now(), isOn: true };
    const count = () => counter.isOn && (counter.frames += 1) && requestAnimationFrame(count);
    requestAnimationFrame(count);
    return counter;
  });
  for (let step = 1; step <= STEPS; step += 1) {
    const angle = (4 * Math.PI * step) / STEPS;
    const touchPoints = [{ x: x + 90 - 90 * Math.cos(angle), y: y + 90 * Math.sin(angle) }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  const rate = await counter.evaluate((counter) => {
    counter.isOn = false;
    return (counter.frames * 1000) / (performance.now() - counter.start);
  });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return rate;
}

/** Runs in the page: the browser has no count of a wasm module's memory. */
function keepWasmMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} imports */
    async instantiate(module, imports) {
      const instance = await instantiate(module, imports);
      const memory = instance.exports?.memory;
      if (memory) Object.assign(window, { memory });
      return instance;
    },
  });
}

/** The kilobytes of the script heap and of the wasm. @param {import("./phone.js").Phone} phone */
async function memory({ page, session }) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return [usedSize / 1000, Number(await page.evaluate("memory.buffer.byteLength")) / 1000];
}
