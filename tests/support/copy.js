// What a player does with the server's copy of their progress.

import { expect } from "@playwright/test";

import { sharedLink } from "./online.js";
import { button, exportFile, fire, link, title } from "./player.js";
import { cellsOf } from "./referee.js";
import { QUICK, envelope, game } from "./saves.js";

/** @typedef {import("@playwright/test").Page} Page */

/** A match that a shot at E6 wins. @param {number} id */
export const nearlyWon = (id) => game({ id, shots: cellsOf(QUICK).slice(0, -1).join(" ") });

/** The strip above the screen. @param {Page} page */
export const strip = (page) => page.getByRole("alert");

/** The line of the copy's card. @param {Page} page */
export const copyState = (page) =>
  page
    .locator(".card", { has: page.getByRole("heading", { name: "Копия на сервере" }) })
    .getByRole("status")
    .first();

/** Plays the last shot of a match. @param {Page} page @param {string} site @param {number} id */
export async function win(page, site, id) {
  const save = envelope(nearlyWon(id));
  await page.evaluate((save) => localStorage.setItem("sea-battle/match", save), save);
  await page.goto(`${site}play/`);
  await fire(page, "E6");
  await expect(title(page)).toHaveText("Победа!");
}

/** Settles once the server has confirmed the next part. @param {Page} page */
export const nextPart = (page) =>
  page.waitForResponse(
    async (reply) =>
      Boolean(reply.request().postData()?.startsWith('{"add"')) &&
      (await reply.text().catch(() => "")) === '"done"',
  );

/** Opens the settings, and waits for a copy. @param {Page} page @param {string} site */
export async function openCopied(page, site) {
  await page.goto(`${site}settings/`);
  await expect(copyState(page)).toHaveText(/^Последняя копия: [^.]+\.$/);
}

/** From the settings. @param {Page} page */
export async function privateLink(page) {
  await button(page, "Подключить устройство").tap();
  const address = await sharedLink(page, "Личная ссылка");
  await button(page, "Закрыть").tap();
  return address;
}

/** @param {Page} page @param {string} address @param {number} battles */
export async function joinBy(page, address, battles) {
  await page.goto(address);
  await button(page, "Объединить").tap();
  await expect(strip(page)).toHaveText(
    new RegExp(`Прогресс объединён. Сыграно боёв: ${battles}\\.`),
  );
  await link(page, /^Звание/).waitFor();
}

/** As Safari does: all goes but the cookies. @param {Page} page @param {string} site */
export async function erase(page, site) {
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  const storageTypes = "local_storage,indexeddb,cache_storage,service_workers";
  await session.send("Storage.clearDataForOrigin", { origin: new URL(site).origin, storageTypes });
  await session.detach();
}

/** What the history file has of results. @param {Page} page @param {string} site */
export async function results(page, site) {
  await page.goto(`${site}settings/`);
  const { ledger, games, training, fleets } = JSON.parse(await exportFile(page)).data;
  return { ledger: { ...ledger, last_played: 0 }, games, training, fleets };
}
