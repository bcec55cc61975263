// The free board.

import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  link,
  marked,
  radio,
  read,
  rulesLine,
  title,
  toggle,
} from "./support/player.js";
import { wonGame } from "./support/saves.js";

const caption = (page) => page.getByRole("status");
const at = (line) => `analysis/?position=${encodeURIComponent(line)}`;
const inAddress = (page) => new URL(page.url()).searchParams.get("position");

async function mark(page, word, cells) {
  await radio(page, word).tap();
  for (const name of cells.split(" ")) await cell(page, name).tap();
}

test("each untried cell's name has its exact chance, however the line is written", async ({
  page,
}) => {
  const known = readFileSync("data/exact-odds.tsv", "utf8").split("\n");
  const [line, layouts, counts] = known.find((it) => /^classic apart .*x/.test(it)).split("\t");
  const shares = counts.split(",").map((count) => (100 * count) / layouts);
  const spellings = [at(line), at(` ${line.toUpperCase()}\r\n`), at(line).replaceAll("%20", "+")];
  for (const path of spellings) {
    await page.goto(path);
    await expect(caption(page)).toContainText("Лучший выстрел");
    const untried = [...(await read(page)).entries()].filter(([, it]) => /не проверена/.test(it));
    expect(untried).toHaveLength(line.match(/\./g).length);
    for (const [index, name] of untried) {
      const percent = Number(name.match(/ ([\d,]+)%$/)[1].replace(",", "."));
      expect(Math.abs(percent - shares[index]), name).toBeLessThan(0.11);
    }
  }
});

test("marks are made, undone and kept in the address, and a cell shows its cost and ways", async ({
  page,
}) => {
  await page.goto("training/");
  await link(page, /^Анализ/).tap();
  await button(page, "Правила").tap();
  await radio(page, "Быстрый").check();
  await button(page, "Закрыть").tap();

  await mark(page, "Убил", "A1 B1 C1");
  await mark(page, "Ранил", "E5");
  await expect(cell(page, "D2")).toHaveAccessibleName(/вода у потопленного/);
  await mark(page, "Мимо", "E4 H8");
  await button(page, "Отменить").tap();
  const line =
    "quick apart 333o..../oooo..../......../....o.../....x.../......../......../........";
  await expect.poll(() => inAddress(page)).toBe(line);

  await page.reload();
  await expect(caption(page)).toContainText("Лучший выстрел");
  expect(await marked(page, /лучших/)).not.toEqual([]);
  await mark(page, "Оценить", "D4");
  await expect(caption(page)).toContainText(/впустую.*0 способов.*Цена — 1,0 выстрела/);
  await cell(page, "E6").tap();
  await expect(caption(page)).toContainText("E6: 3 способа через попадание");
  expect((await page.locator(".ways-own .line").getAttribute("d")).match(/M/g)).toHaveLength(3);
  expect(inAddress(page)).toBe(line);

  await page.goto("./");
  await expect(rulesLine(page)).toContainText("Стандартный");
});

test("an impossible position names the marks that conflict, and survives a reload", async ({
  page,
}) => {
  await page.goto(at("5x5:3,2 apart 22.../...../...../...o./....."));
  await mark(page, "Ранил", "C2");
  const conflict = /Так не бывает.*не сходятся — потоплен: A1–B1 · попадание: C2\./;
  await expect(caption(page)).toContainText(conflict);
  expect(await marked(page, /%/)).toEqual([]);
  await expect.poll(() => inAddress(page)).toContain("x");
  await page.reload();
  await expect(caption(page)).toContainText(conflict);

  await mark(page, "Ранил", "C2");
  await expect(caption(page)).toContainText("Лучший выстрел");
});

test("by keyboard, with touching ships, a sinking asks which ship it was", async ({ page }) => {
  await page.goto(at("5x5:3,2 touching xx.../...../...../...../....."));
  await radio(page, "Убил").press("Space");
  await cell(page, "B1").press("ArrowRight");
  await page.keyboard.press("Enter");
  await button(page, "B1–C1").press("Enter");
  await expect.poll(() => marked(page, /потоплен/)).toEqual(["B1", "C1"]);
  await expect(cell(page, "C1")).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect.poll(() => marked(page, /попадание/)).toEqual(["A1", "B1"]);

  await button(page, "Правила").press("Enter");
  await toggle(page, "Корабли могут касаться").press("Space");
  await page.keyboard.press("Escape");
  await expect.poll(() => marked(page, /попадание/)).toEqual([]);
});

test("a line that can't be read says why, and leads to an empty board", async ({ page }) => {
  for (const [line, cause] of [
    ["quick apart ........", "строк в ней 1, а нужно 8"],
    ["5x5:3,2 apart ..?../...../...../...../.....", "в клетке C1 незнакомый знак"],
    ["5x5:5,5,5,1 apart ...../...../...../...../.....", "флот не помещается"],
    ["<b>hello</b>", "нужны флот"],
  ]) {
    await page.goto(at(line));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await link(page, "Открыть пустое поле").tap();
  await expect(caption(page)).toContainText("Лучший выстрел");
});

test("a step of a review opens there, and Back returns to it", async ({ page, resume }) => {
  await resume({ match: wonGame() });
  await link(page, "Разбор боя").tap();
  await radio(page, "Вы").tap();
  await page.getByRole("slider").fill("5");
  await expect(page).toHaveURL(/shot=5/);
  await link(page, "Анализ").tap();
  await expect(title(page)).toHaveText("Анализ");
  expect(await marked(page, /, (мимо|попадание)/)).toEqual(["A1", "B1", "A8", "B8"]);
  await expect(cell(page, "C1")).toHaveAccessibleName(/лучших, 100%/);
  await page.goBack();
  await expect(caption(page)).toContainText("Выстрел 5 из");
});
