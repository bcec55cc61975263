// What a player can see and do, by roles and labels alone.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

export const ENEMY = "Поле противника";
export const OWN = "Ваше поле";

/** @param {"button" | "link" | "radio" | "switch" | "grid" | "heading"} role */
const byRole = (role) => (/** @type {Page} */ page, /** @type {string | RegExp} */ name) =>
  page.getByRole(role, { name, exact: true });

export const button = byRole("button");
export const link = byRole("link");
export const radio = byRole("radio");
export const toggle = byRole("switch");
export const grid = byRole("grid");

/** @param {Page} page */
export const title = (page) => page.getByRole("heading", { level: 1 });

/** @param {Page} page @param {string} name */
export const cell = (page, name, board = ENEMY) =>
  grid(page, board).getByRole("gridcell", { name: new RegExp(`^${name},`) });

/** The name of every cell. @param {Page} page */
export async function read(page, board = ENEMY) {
  await grid(page, board).waitFor();
  const cells = grid(page, board).getByRole("gridcell");
  return cells.evaluateAll((all) => all.map((one) => one.getAttribute("aria-label") ?? ""));
}

/** The coordinates of the cells whose names match. @param {Page} page @param {RegExp} state */
export async function marked(page, state, board = ENEMY) {
  const names = await read(page, board);
  return names.filter((name) => state.test(name)).map((name) => name.split(",")[0]);
}

/** @param {Page} page */
export const fleet = (page) => marked(page, /, корабль,/, OWN);

/** @param {Page} page */
export const shotsAt = (page, board = ENEMY) => marked(page, /, (мимо|попадание|потоплен)/, board);

/** Aims and fires at each cell in turn. @param {Page} page @param {string[]} names */
export async function fire(page, ...names) {
  for (const name of names) {
    await cell(page, name).tap();
    await cell(page, name).tap();
  }
}

/** Waits for the player's turn, and says whether the match goes on. @param {Page} page */
export async function isMyTurn(page) {
  await expect(title(page)).toHaveText(/Ваш ход|Победа!|Поражение/);
  return (await title(page).textContent()) === "Ваш ход";
}

/**
 * Plays apart-rules matches as the help advises: beside a hit, or else on a checkerboard.
 * @param {string[]} names
 */
export function sensibleShot(names) {
  const size = Math.sqrt(names.length);
  const isHit = (/** @type {number} */ x, /** @type {number} */ y) =>
    x >= 0 && x < size && /попадание/.test(names[y * size + x] ?? "");
  const worth = names.map((name, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    const hits = (/** @type {number[][]} */ steps) =>
      steps.filter(([dx, dy]) => isHit(x + dx, y + dy)).length;
    if (!/не проверена/.test(name) || /не поместится/.test(name)) return -9;
    if (
      hits([
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ])
    )
      return -1;
    return (
      3 *
        hits([
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ]) +
      ((x + y) % 2) +
      ((index * 37) % 64) / 64
    );
  });
  return names[worth.indexOf(Math.max(...worth))].split(",")[0];
}

/** Plays the computer to the summary. @param {Page} page */
export async function playToTheEnd(page) {
  while (await isMyTurn(page)) await fire(page, sensibleShot(await read(page)));
  await button(page, "Ещё раз").waitFor();
}

/** Presses a sharing button, and returns what it copied. @param {Page} page */
export async function share(page, label = "Поделиться") {
  await button(page, label).tap();
  await expect(page.getByRole("log")).toContainText("Скопировано");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The link at the end of a shared text. @param {string} text */
export const addressIn = (text) => text.split("\n").at(-1) ?? "";

/** The menu's line of the level and the rules. @param {Page} page */
export const rulesLine = (page) => link(page, /^Уровень и правила/);

/**
 * From the menu and back to it, taps each of these choices and switches of the rules.
 * @param {Page} page
 * @param {string[]} names
 */
export async function chooseRules(page, ...names) {
  await rulesLine(page).tap();
  for (const name of names) await radio(page, name).or(toggle(page, name)).tap();
  await button(page, "Готово").tap();
}

/** From the menu, takes one of the ways to play a friend. @param {Page} page @param {string} way */
export async function withFriend(page, way) {
  await link(page, /^По сети с другом/).tap();
  await link(page, way).or(button(page, way)).tap();
}

/** From the menu, opens today's fleet or its result. @param {Page} page */
export async function openDaily(page) {
  await link(page, /^Бой дня/).tap();
  await link(page, /^(В бой|Продолжить|Итоги: .*)$/).tap();
}

/**
 * Does something in the settings. From the statistics, it goes there by their link and comes back.
 * @template T
 * @param {Page} page
 * @param {() => Promise<T>} act
 */
export async function inSettings(page, act) {
  await expect(title(page)).toHaveText(/Статистика|Настройки/);
  if ((await title(page).textContent()) === "Настройки") return act();
  await link(page, /^История в файле/).tap();
  const result = await act();
  await button(page, "Назад").tap();
  await expect(title(page)).toHaveText("Статистика");
  return result;
}

/** Returns the file's text. @param {Page} page */
export const exportFile = (page) =>
  inSettings(page, async () => {
    const download = page.waitForEvent("download");
    await button(page, "Экспорт").tap();
    return readFile(await (await download).path(), "utf8");
  });

/** @param {Page} page @param {string} contents @param {string} answer */
export const importFile = (page, contents, answer) =>
  inSettings(page, async () => {
    await page.getByLabel("Импорт").setInputFiles({
      name: "history.json",
      mimeType: "application/json",
      buffer: Buffer.from(contents),
    });
    await expect(page.getByRole("status").filter({ hasText: answer })).toBeInViewport({ ratio: 1 });
  });

/** @param {import("@playwright/test").Locator} target */
export async function middleOf(target) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A finger on a board, which can be held down. @param {Page} page */
export async function finger(page, board = OWN) {
  const session = await page.context().newCDPSession(page);
  /** @param {"touchStart" | "touchMove"} type */
  const touch =
    (type) =>
    async (/** @type {string} */ name, drift = 0) => {
      const { x, y } = await middleOf(cell(page, name, board));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + drift, y }] });
    };
  /** @param {"touchEnd" | "touchCancel"} type */
  const end = (type) => () => session.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  return {
    press: touch("touchStart"),
    slide: touch("touchMove"),
    lift: end("touchEnd"),
    cancel: end("touchCancel"),
  };
}

/** @param {Page} page @param {string} from @param {string} to */
export async function drag(page, from, to) {
  const { press, slide, lift } = await finger(page);
  await press(from);
  await slide(to);
  await lift();
}

/**
 * A drag whose finger lifts at speed. Its events carry their times, so a busy machine can't slow it.
 * @param {Page} page
 * @param {string[]} path
 */
export async function flick(page, path) {
  const STEP_SECONDS = 0.016;
  const session = await page.context().newCDPSession(page);
  const points = await Promise.all(path.map((name) => middleOf(cell(page, name, OWN))));
  const start = Date.now() / 1000;
  for (const [step, point] of [...points, null].entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : point ? "touchMove" : "touchEnd",
      touchPoints: point ? [point] : [],
      timestamp: start + step * STEP_SECONDS,
    });
  }
}
