// What two friends do in an online match.

import { expect } from "@playwright/test";

import { button, fire, fleet, marked, shotsAt, title, withFriend } from "./player.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{page: Page, decks: string[]}} Friend */

/** What the strip over the screen says of the connection. @param {Page} page */
export const connection = (page) =>
  page.getByRole("region", { name: "По сети" }).getByRole("status");

/**
 * Presses a sharing button, and returns the link. Plain HTTP has no clipboard.
 * @param {Page} page
 * @param {string} label
 */
export async function sharedLink(page, label) {
  await button(page, label).tap();
  const byHand = page.getByRole("dialog", { name: "Скопируйте и отправьте" });
  if (await page.evaluate(() => isSecureContext)) {
    await expect(page.getByText("Скопировано").first()).toBeAttached();
    return (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1) ?? "";
  }
  const text = await byHand.getByRole("paragraph").innerText();
  await byHand.getByRole("button", { name: "Закрыть" }).tap();
  return text.split("\n").at(-1) ?? "";
}

/** From the menu. Returns the invite. @param {Page} page */
export async function invite(page, name = "Аня") {
  await withFriend(page, "Бой по сети");
  await page.getByLabel("Ваше имя").fill(name);
  return sharedLink(page, "Пригласить");
}

/** @param {Page} page @param {string} address */
export async function join(page, address, name = "Боря") {
  await page.goto(address);
  await page.getByLabel("Ваше имя").fill(name);
  await button(page, "Играть").tap();
  await expect(title(page)).toHaveText(/^Расстановка/);
}

/** @param {Page} page @returns {Promise<Friend>} */
export async function place(page) {
  await expect(title(page)).toHaveText(/^Расстановка/);
  const decks = await fleet(page);
  await button(page, "В бой").tap();
  return { page, decks };
}

/** Waits until both agree whose turn it is, and puts that one first. @param {Friend[]} friends */
export async function byTurn(friends) {
  const titles = () => Promise.all(friends.map(({ page }) => title(page).textContent()));
  await expect.poll(async () => (await titles()).sort()).toEqual(["Ваш ход", "Ход соперника"]);
  return (await titles())[0] === "Ваш ход" ? friends : friends.toReversed();
}

/** Both place their fleets. The starter is first. @param {Page[]} pages */
export const begin = async (...pages) => byTurn(await Promise.all(pages.map(place)));

/** Fires at water, and returns the cell. @param {Friend} shooter @param {Friend} target */
export async function fireAtWater({ page }, { decks }) {
  const cell = (await marked(page, /не проверена/)).find((cell) => !decks.includes(cell)) ?? "";
  await fire(page, cell);
  return cell;
}

/** Misses, and waits for the turn to pass. @param {Friend} shooter @param {Friend} target */
export async function miss(shooter, target) {
  await fireAtWater(shooter, target);
  await expect(title(shooter.page)).toHaveText("Ход соперника");
  await expect(title(target.page)).toHaveText("Ваш ход");
}

/** Hits every deck that is left, but for the last so many. @param {Friend} shooter @param {Friend} target */
export async function sink({ page }, { decks }, spared = 0) {
  const fired = await shotsAt(page);
  const left = decks.filter((cell) => !fired.includes(cell));
  await fire(page, ...left.slice(0, left.length - spared));
}

/** @param {Friend} winner @param {Friend} loser */
export async function expectResult(winner, loser) {
  for (const { page } of [winner, loser]) {
    await expect(page.getByText("Флот соперника проверен")).toBeVisible();
  }
  await expect(title(winner.page)).toHaveText("Победа!");
  await expect(title(loser.page)).toHaveText("Поражение");
}
