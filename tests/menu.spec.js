// Two matches at once, and a menu that fits.

import { expect, test } from "./support/fixtures.js";
import { button, fire, link, radio, shotsAt, title } from "./support/player.js";
import { FRIENDS, dailyGame, game, settings, wonGame } from "./support/saves.js";
import { NAMES, afterLongTurn } from "./support/tour.js";

const card = (page, name) => page.getByRole("group", { name, exact: true });

test("a match against the computer and a match for two go on side by side", async ({
  page,
  resume,
}) => {
  const [computer, friends] = [card(page, "С компьютером"), card(page, "Вдвоём")];
  await resume({ match: game({ shots: "D6 E6" }) }, "./");
  await expect(computer).toContainText(/Ваш ход.*Юнга/);
  await expect(computer.getByRole("img").last()).toHaveAccessibleName(
    "Осталось кораблей: 3 (4, 3, 3)",
  );
  await expect(radio(page, "Школьный")).toBeDisabled();
  await radio(page, "Вдвоём").tap();
  await radio(page, "Школьный").tap();
  await button(page, "Вдвоём на одном телефоне").tap();
  await button(page, "В бой").tap();
  await page.reload();
  await expect(button(page, "Я P2")).toBeVisible();

  await link(page, "Меню").tap();
  await expect(friends).toContainText("Расстановка: P2");
  await expect(radio(page, "Быстрый")).toBeChecked();
  await button(computer, "Продолжить").tap();
  await fire(page, "A1");
  expect(await shotsAt(page)).toEqual(["A1", "D6", "E6"]);

  await link(page, "Меню").tap();
  await button(computer, "Начать заново").tap();
  await button(page, "Да, бросить бой").tap();
  await button(page, "Против компьютера").tap();
  await page.reload();
  await expect(title(page)).toHaveText("Расстановка");
  await link(page, "Меню").tap();
  await button(friends, "Продолжить").tap();
  await expect(button(page, "Я P2")).toBeVisible();
});

test("a rematch leaves the other kind of match alone", async ({ page, resume }) => {
  const stored = { match: game({ shots: "A1" }), "game/1": wonGame({ id: 1, mode: FRIENDS }) };
  await resume(stored, "summary/?game=1");
  await button(page, "Ещё раз").tap();
  await expect(button(page, "Я P1")).toBeVisible();
  await page.goto("play/");
  expect(await shotsAt(page)).toEqual(["A1"]);
});

test("nothing is cut at 390×720", async ({ page, resume }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const forTwo = afterLongTurn({ id: 2, mode: FRIENDS, names: NAMES });
  for (const language of ["ru", "en"]) {
    for (const stored of [
      {},
      { match: wonGame(), daily: dailyGame({ shots: "A1" }) },
      { match: afterLongTurn(), "match/2": wonGame({ id: 2, mode: FRIENDS }) },
      { match: wonGame(), "match/2": forTwo },
      { match: afterLongTurn(), "match/2": forTwo },
    ]) {
      await resume({ ...stored, settings: settings({ language, level: "admiral" }) }, "./");
      await page.getByRole("link").first().waitFor();
      const hidden = await page
        .locator(".content")
        .evaluate((one) => one.scrollHeight - one.clientHeight);
      expect(hidden, `${language}: ${Object.keys(stored)}`).toBe(0);
    }
  }
});

test("a button names its rules while the card shows another match's", async ({ page, resume }) => {
  await resume({ match: game() }, "./");
  const friends = page.getByRole("group", { name: "Вдвоём" });
  await expect(friends).not.toContainText("корабли не касаются");
  await radio(page, "Вдвоём").tap();
  await radio(page, "Школьный").tap();
  await page.reload();
  await expect(radio(page, "Быстрый")).toBeChecked();
  await expect(friends).toContainText("Школьный, корабли не касаются");
});
