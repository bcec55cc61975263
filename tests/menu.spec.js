// Two matches at once, and a menu that fits.

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  cell,
  chooseRules,
  fire,
  link,
  rulesLine,
  shotsAt,
  title,
  toggle,
} from "./support/player.js";
import {
  FRIENDS,
  dailyGame,
  firstBattle,
  game,
  paperGame,
  settings,
  wonGame,
} from "./support/saves.js";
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
  await chooseRules(page, "Школьный");
  await button(page, "Вдвоём на одном телефоне").tap();
  await button(page, "В бой").tap();
  await page.reload();
  await expect(button(page, "Я P2")).toBeVisible();

  await link(page, "Меню").tap();
  await expect(friends).toContainText("Расстановка: P2");
  await expect(computer).toContainText("Правила закреплены: Быстрый");
  await expect(friends).toContainText("Правила закреплены: Школьный");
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

test("the menu is one screen of at most 12 controls, whatever is in progress", async ({
  page,
  resume,
}) => {
  const forTwo = afterLongTurn({ id: 2, mode: FRIENDS, names: NAMES });
  const others = { paper: paperGame({ id: 3 }), voyage: firstBattle({ id: 4 }) };
  for (const language of ["ru", "en"]) {
    for (const stored of [
      {},
      { match: wonGame(), daily: dailyGame({ shots: "A1" }) },
      { match: wonGame(), ...others },
      { match: afterLongTurn(), "match/2": wonGame({ id: 2, mode: FRIENDS }) },
      { match: afterLongTurn(), ...others },
      { match: afterLongTurn(), "match/2": forTwo, ...others },
    ]) {
      await resume({ ...stored, settings: settings({ language, level: "admiral" }) }, "./");
      await page.getByRole("link").first().waitFor();
      const what = `${language}: ${Object.keys(stored)}`;
      expect(await page.locator("a, button, input").count(), what).toBeLessThanOrEqual(12);
      for (const [width, height] of [
        [360, 640],
        [390, 720],
        [800, 1280],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        const hidden = await page
          .locator(".content")
          .evaluate((one) => one.scrollHeight - one.clientHeight);
        expect(hidden, `${what} at ${width}`).toBe(0);
      }
    }
  }
});

test("what is in progress comes first, and one tap leads back to it", async ({ page, resume }) => {
  await resume(
    { match: game({ mode: FRIENDS }), voyage: firstBattle({ id: 4, shots: "B2" }) },
    "./",
  );
  await expect(page.getByRole("group")).toHaveText([
    /^Продолжить поход/,
    /^Вдвоём/,
    "Против компьютера",
  ]);
  await link(page, /^Продолжить поход/).tap();
  expect(await shotsAt(page)).toEqual(["B2"]);
});

test("«Как в школе» brings the ten ships, the letters and the words, and takes them back", async ({
  page,
  resume,
}) => {
  await resume({ match: game() }, "./");
  await chooseRules(page, "Корабли могут касаться", "Залп", "Как в школе");
  await expect(rulesLine(page)).toContainText("Юнга · Как в школе");
  await button(page, "Продолжить").tap();
  await fire(page, "Г6");
  await expect(page.getByText("Ранил", { exact: true })).toBeVisible();
  await fire(page, "Д6");
  await expect(page.getByText("Убил эсминец", { exact: true })).toBeVisible();
  await page.goto("./");
  await button(page, "Вдвоём на одном телефоне").tap();
  await expect(page.getByText("Школьный, корабли не касаются")).toBeVisible();
  await expect(cell(page, "К10", OWN)).toBeVisible();

  await page.goto("./");
  await chooseRules(page, "Как в школе");
  await expect(rulesLine(page)).toHaveText(/Юнга · Стандартный$/);
  await button(card(page, "С компьютером"), "Продолжить").tap();
  await expect(cell(page, "D6")).toHaveAccessibleName("D6, потоплен");
});

for (const [device, options] of Object.entries({
  tablet: { viewport: { width: 800, height: 1280 } },
  desktop: { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false },
})) {
  test(`a ${device} uses its width, and is not called a phone`, async ({ freshPage }) => {
    const page = await freshPage(options);
    for (const path of "./ rules/ voyage/ voyage/?battle=1 rank/ friends/ calendar/ stats/ settings/ training/ paper/ help/".split(
      " ",
    )) {
      await page.goto(path);
      await title(page).waitFor();
      await expect(page.locator("body")).not.toContainText(/телефон/i);
      const used = await page.locator("main").evaluate((main) => {
        const boxes = [...main.querySelectorAll(".content :is(a, button, p, .card)")]
          .map((one) => one.getBoundingClientRect())
          .filter((box) => box.width > 0);
        return (
          Math.max(...boxes.map((box) => box.right)) - Math.min(...boxes.map((box) => box.left))
        );
      });
      expect(used / options.viewport.width, path).toBeGreaterThan(0.7);
    }
    await page.goto("./");
    await button(page, "Вдвоём за одним экраном").click();
    await expect(toggle(page, "Экран виден обоим")).toBeVisible();
    await button(page, "В бой").press("Enter");
    await button(page, "Я P2").waitFor();
    await expect(page.locator("body")).not.toContainText(/телефон/i);
  });
}
