// A match against the computer, from the menu to the summary.

import { WITH_MOTION, expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  cell,
  chooseRules,
  fire,
  fleet,
  grid,
  isMyTurn,
  link,
  marked,
  playToTheEnd,
  radio,
  read,
  rulesLine,
  shotsAt,
  title,
  toggle,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { QUICK, game, settings } from "./support/saves.js";

const figure = (page, row) => page.getByRole("row", { name: row }).getByRole("cell");

test.describe(() => {
  test.use({ ...WITH_MOTION, serviceWorkers: "allow" });

  test(
    "whole matches until a win, whose record survives a reload",
    { tag: "@quick" },
    async ({ page }) => {
      test.slow();
      await page.goto("./");
      await link(page, "Настройки").tap();
      await radio(page, "Быстро").tap();
      await button(page, "Назад").tap();
      await chooseRules(page, "Быстрый", "Юнга");
      await button(page, "Против компьютера").tap();
      for (;;) {
        await button(page, "В бой").tap();
        await playToTheEnd(page);
        if ((await title(page).textContent()) === "Победа!") break;
        await button(page, "Ещё раз").tap();
      }
      await expect(page.getByText("Ваш лучший результат")).toBeVisible();
      const [shots, computerShots] = await figure(page, "Выстрелы").allTextContents();
      await expect(figure(page, "Попадания").first()).toHaveText("12");
      await expect(figure(page, "Точность").first()).toHaveText(`${Math.round(1200 / shots)}%`);

      await link(page, "Каждый выстрел компьютера").tap();
      await page.getByRole("slider").press("End");
      expect(await marked(page, /выстрел \d+/, OWN)).toHaveLength(Number(computerShots));

      await page.goto("stats/");
      await page.reload();
      await expect(figure(page, "Юнга").nth(2)).toHaveText(shots);
    },
  );
});

for (const [name, cells, decks] of [
  ["Стандартный", 100, 17],
  ["Быстрый", 64, 12],
  ["Школьный", 100, 20],
]) {
  test(`the fleet «${name}» arrives placed, and is remembered`, async ({ page }) => {
    await page.goto("./");
    await chooseRules(page, name);
    await page.reload();
    await button(page, "Против компьютера").tap();
    expect(await read(page, OWN)).toHaveLength(cells);
    expect(await fleet(page)).toHaveLength(decks);
  });
}

test("the first tap aims, and only a second one or «Огонь» fires", async ({ page, resume }) => {
  await resume({ match: game() });
  await expect(button(page, "Огонь")).toBeDisabled();
  await cell(page, "C7").tap();
  await expect(page.getByText("C7", { exact: true })).toBeVisible();
  await cell(page, "A1").tap();
  expect(await marked(page, /прицел/)).toEqual(["A1"]);
  expect(await shotsAt(page)).toEqual([]);
  await button(page, "Огонь").tap();
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, попадание");
  await expect(button(page, "Огонь")).toBeDisabled();
});

test("sinking shows the ship, marks the water and dims what is too tight", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ shots: "C8 A8 F8 B8" }) });
  await fire(page, "D6", "E6");
  await expect(page.getByText("Эсминец потоплен", { exact: true })).toBeVisible();
  expect(await marked(page, /, потоплен/)).toEqual(["D6", "E6"]);
  expect(await marked(page, /вода у/)).toHaveLength(10);
  expect(await marked(page, /не поместится/)).toEqual(["D8", "E8"]);
  await expect(cell(page, "D8")).toBeEnabled();
  await expect(page.getByRole("img", { name: "Осталось кораблей: 3 (4, 3, 3)" })).toBeVisible();
});

test("the rules' switches reach the match, and are locked until it is discarded", async ({
  page,
}) => {
  const [touching, extraShot] = ["Корабли могут касаться", "После попадания — ещё выстрел"].map(
    (name) => toggle(page, name),
  );
  await page.goto("./");
  await rulesLine(page).tap();
  await expect(touching).not.toBeChecked();
  await expect(extraShot).toBeChecked();
  await touching.tap();
  await extraShot.tap();
  await button(page, "Готово").tap();
  await button(page, "Вдвоём на одном телефоне").tap();
  await button(page, "В бой").tap();
  await button(page, "Я P2").tap();
  await expect(page.getByText("корабли могут касаться")).toBeVisible();
  const [deck] = await fleet(page);
  await button(page, "В бой").tap();
  await button(page, "Я P1").tap();
  await fire(page, deck);
  await expect(button(page, "Я P2")).toBeVisible();

  await link(page, "Меню").tap();
  const locked = page.getByText(
    "Правила закреплены: Стандартный, можно вплотную, по одному выстрелу",
  );
  await chooseRules(page, "Быстрый");
  await expect(locked).toBeVisible();
  await button(page, "Начать заново").tap();
  await button(page, "Отмена").tap();
  await expect(button(page, "Продолжить")).toBeVisible();
  await button(page, "Начать заново").tap();
  await button(page, "Да, бросить бой").tap();
  await expect(locked).toBeHidden();
});

test("a tap skips the computer's pause, and its turn stays reported", async ({ page, resume }) => {
  await page.clock.install();
  await resume({ match: game(), settings: settings({ pace: "slow" }) });
  await cell(page, "A8").tap();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Огонь").tap();
  await page.clock.runFor(500);
  expect(await shotsAt(page, OWN)).toEqual([]);
  await grid(page, "Поле противника").tap({ force: true });
  await page.clock.runFor(100);
  await expect.poll(() => shotsAt(page, OWN)).not.toEqual([]);
  await page.clock.resume();
  await isMyTurn(page);
  for (const shot of await shotsAt(page, OWN)) {
    await expect(page.getByRole("group", { name: "Последний ход противника" })).toContainText(shot);
  }
});

test("the summary names the ships that were never found", async ({ page, resume }) => {
  await resume({ match: game({ shots: `A8 A1 A8 ${cellsOf(QUICK).slice(0, -1).join(" ")}` }) });
  await fire(page, "E6");
  await expect(
    page.getByText("Без единой царапины: крейсер A3–C3, подлодка H1–H3, эсминец D6–E6."),
  ).toBeVisible();
  await expect(figure(page, "Попаданий подряд")).toHaveText(["12", "1"]);
});

test("shots sound, speak and vibrate, until the sound is muted", async ({ page, resume }) => {
  await page.addInitScript(() => {
    window.heard = { tones: 0, words: [], vibrations: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.heard.tones += 1;
      start.call(this, when);
    };
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () =>
      [false, true].map((localService) => ({ lang: "ru-RU", localService }));
    speechSynthesis.speak = ({ text, voice }) =>
      window.heard.words.push([text, voice.localService]);
    navigator.vibrate = () => Boolean((window.heard.vibrations += 1));
  });
  const heard = () => page.evaluate(() => window.heard);
  await resume({ match: game() });
  await fire(page, "D6", "E6");
  await expect.poll(heard).toMatchObject({ words: [["Потоплен", true]], vibrations: 2 });
  const loud = await heard();
  expect(loud.tones).toBeGreaterThan(0);

  await toggle(page, "Звук").tap();
  await fire(page, "H1", "H2", "H3");
  await expect.poll(heard).toEqual({ ...loud, vibrations: 5 });
});

test("the help opens in mid-battle and disturbs nothing", async ({ page, resume }) => {
  await resume({ match: game({ shots: "A1 B1" }) });
  const before = await read(page);
  await link(page, "Помощь").tap();
  await expect(page.getByRole("heading", { name: "Компьютер подглядывает?" })).toBeVisible();
  await expect(page.getByRole("img")).toHaveCount(5);
  await button(page, "Назад").tap();
  expect(await read(page)).toEqual(before);
});

test("the help's contents lead to the levels, and keys are for those who have some", async ({
  page,
}) => {
  const heading = (name) => page.getByRole("heading", { name, exact: true });
  await page.goto("help/");
  await page.getByRole("navigation", { name: "Содержание" }).getByText("Уровни компьютера").tap();
  for (const level of ["Юнга", "Мичман", "Адмирал"]) await expect(heading(level)).toBeInViewport();
  await expect(heading("С клавиатуры")).toBeHidden();
  await page.keyboard.press("Tab");
  await expect(heading("С клавиатуры")).toBeVisible();
});

test("the language follows the browser until it is switched", async ({ freshPage }) => {
  const page = await freshPage({ locale: "en-GB" });
  await page.goto("./");
  await expect(button(page, "Play the computer")).toBeVisible();
  await link(page, "Settings").tap();
  await radio(page, "Русский").tap();
  await page.goto("./");
  await expect(button(page, "Против компьютера")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.lang)).toBe("ru");
});

test("Russian column letters name the cells", async ({ page, resume }) => {
  await resume({ match: game() }, "settings/");
  await radio(page, "А Б В … К").tap();
  await page.goto("play/");
  expect((await marked(page, /^.1,/)).join(" ")).toBe("А1 Б1 В1 Г1 Д1 Е1 Ж1 З1");
});
