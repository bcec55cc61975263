// Answering exercises.

import { expect } from "@playwright/test";

import { button, cell, marked, read, title } from "./player.js";

/** @typedef {import("@playwright/test").Page} Page */

/** The position on the screen, once it is this exercise's. @param {Page} page @param {number} number */
export async function exercise(page, number) {
  await expect(title(page)).toHaveText(`Задача ${number} из 5`);
  await expect.poll(() => marked(page, /не проверена/)).not.toEqual([]);
  return (await read(page)).join();
}

/**
 * Fires at this cell, or else at the last untried one, and returns the best cells.
 * @param {Page} page
 * @param {string} [name]
 */
export async function answer(page, name) {
  await cell(page, name ?? (await marked(page, /не проверена/)).at(-1) ?? "").tap();
  await button(page, "Огонь").tap();
  await expect(page.getByRole("status")).toContainText(/верно|есть клетка лучше/);
  return marked(page, /лучших/);
}
