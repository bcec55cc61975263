// A match with the player's fleet in an exercise book.

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  cell,
  exportFile,
  fire,
  importFile,
  link,
  marked,
  radio,
  read,
  sensibleShot,
  share,
  title,
} from "./support/player.js";
import { Waters } from "./support/referee.js";
import { PAPER, QUICK, game, paperGame } from "./support/saves.js";

const call = (page) => page.getByRole("group", { name: /^Выстрел в/ });
const dialog = (page) => page.getByRole("dialog");
const word = (within, name) => within.getByRole("button", { name });
const called = async (page) => (await call(page).getAttribute("aria-label")).match(/[A-J]\d+/)[0];
const struck = (page) => marked(page, /, (попадание|потоплен)/, OWN);

test("a whole match has a summary and a review, and sets no record", async ({
  page,
  resume,
  freshPage,
}) => {
  await resume({ match: game({ shots: "A1" }) }, "training/");
  await link(page, /^На бумаге/).tap();
  await expect(page.getByText("Начертите поле 8×8")).toContainText("4, 3, 3, 2");
  await radio(page, "Адмирал").tap();
  await button(page, "В бой").tap();

  const book = new Waters({ fleet: "quick", spacing: "apart" }, QUICK);
  const sunkDecks = () => book.position.split(" ")[2].replace(/\D/g, "").length;
  for (;;) {
    await expect(title(page)).toHaveText(/Ваш ход|Ваш ответ|Победа!|Поражение/);
    const state = await title(page).textContent();
    if (state === "Ваш ход") {
      const name = sensibleShot(await read(page));
      await cell(page, name).press("Enter");
      await cell(page, name).press("Enter");
    } else if (state === "Ваш ответ") {
      const [name, before] = [await called(page), sunkDecks()];
      const said = !book.fire(name) ? "Мимо" : sunkDecks() > before ? "Убил" : "Ранил";
      await word(call(page), said).press("Enter");
      await expect(cell(page, name, OWN)).not.toHaveAccessibleName(/не проверена/);
    } else break;
  }
  await expect(page.getByText("Бой на бумаге не идёт в рекорды")).toBeVisible();

  await link(page, "Разбор боя").tap();
  const other = await freshPage();
  await other.goto(await share(page));
  for (const reader of [page, other]) {
    await expect(reader.getByText(/Быстрый.*на бумаге/)).toBeVisible();
    await expect(reader.getByText("Компьютер не подглядывал")).toBeVisible();
  }
  await link(page, "К результату боя").tap();
  await button(page, "Ещё раз").tap();
  await expect(page).toHaveURL(/paper\/\?game=/);

  await page.goto("./");
  await expect(button(page, "Продолжить")).toBeVisible();
  await link(page, /^На бумаге/).tap();
  await expect(title(page)).toHaveText("Ваш ход");
});

test("an answer that can't be true is questioned, and an earlier one can be corrected", async ({
  page,
  resume,
}) => {
  // A hit on G7 leaves no ship at its corner.
  await resume({ paper: paperGame({ shots: "A8=o, B2=o, B8=o, G7=x H8=o, C8=o, F6" }) }, PAPER);
  await word(call(page), "Ранил").tap();
  await expect(dialog(page)).toContainText(
    "если на F6 ответ «Ранил», флот по правилам не расставить",
  );
  await expect(dialog(page).getByRole("group")).toHaveText([/^G7/]);
  await button(page, "Ответить иначе").tap();

  await word(call(page), "Убил").tap();
  await expect(dialog(page)).toContainText("не складывается ни один корабль");
  await page.goBack();
  await page.reload();
  expect([await called(page), await struck(page)]).toEqual(["F6", ["G7"]]);

  await word(call(page), "Ранил").tap();
  await word(dialog(page), "Мимо").tap();
  await expect(cell(page, "G7", OWN)).toHaveAccessibleName(/мимо/);
  await word(call(page), "Мимо").tap();
  await expect(title(page)).toHaveText("Ваш ход");
  expect(await marked(page, /мимо/)).toEqual(["A8", "B8", "C8"]);

  await button(page, "Исправить ответ").tap();
  await word(dialog(page).getByRole("group", { name: "B2" }), "Ранил").tap();
  await expect.poll(() => struck(page)).toEqual(["B2"]);
  await page.reload();
  expect(await struck(page)).toEqual(["B2"]);
  await fire(page, "A1");
  await expect(cell(page, "A1")).toHaveAccessibleName(/попадание/);
});

test("a salvo is called cell by cell, a double tap answers once, and a reload loses nothing", async ({
  page,
  resume,
}) => {
  const shots = "A8=o B8=o C8=o D8=o, A1 B1 E5 H8";
  await resume({ paper: paperGame({ rules: { salvo: true, spacing: "touching" }, shots }) }, PAPER);
  await word(call(page), "Ранил").tap({ trial: true });
  const { x, y } = await word(call(page), "Ранил").boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(call(page)).toContainText("B1");
  await page.reload();
  expect([await called(page), await struck(page)]).toEqual(["B1", ["A1"]]);

  for (const [said, next] of [
    ["Убил", "E5"],
    ["Мимо", "H8"],
  ]) {
    await expect(call(page)).toBeFocused();
    await word(call(page), said).press("Enter");
    await expect(call(page)).toContainText(next);
  }
  await word(call(page), "Мимо").press("Enter");
  await expect(title(page)).toHaveText("Ваш ход");
  await expect(cell(page, "D8")).toBeFocused();
  expect(await marked(page, /потоплен/, OWN)).toEqual(["A1", "B1"]);
});

test("where ships may touch, a sinking asks which ship", async ({ page, resume }) => {
  const shots = "A8=o, A1=x B1=x C1";
  await resume({ paper: paperGame({ rules: { spacing: "touching" }, shots }) }, PAPER);
  await word(call(page), "Убил").tap();
  await button(page, "B1–C1").tap();
  await expect.poll(() => marked(page, /потоплен/, OWN)).toEqual(["B1", "C1"]);
});

test("an unfinished one goes into the history file", async ({ page, resume, freshPage }) => {
  await resume({ paper: paperGame({ shots: "A8=o, G7=o !G7=x, B8=o, G6" }) }, "stats/");
  const [file, other] = [await exportFile(page), await freshPage()];
  await other.goto("stats/");
  await importFile(other, file, "Готово");
  await other.goto("paper/");
  await link(other, "Продолжить").tap();
  expect([await called(other), await struck(other)]).toEqual(["G6", ["G7"]]);
});
