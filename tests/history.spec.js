// The statistics page, and the history as a file.

import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { exportFile, importFile, link, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { QUICK, wonGame } from "./support/saves.js";

const SAMPLE = await readFile("crates/engine/tests/engine/samples/history-v1.json", "utf8");

const stored = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => !key.includes("/study/"))
      .sort(),
  );

test("an export carries everything to another device, and twice changes nothing", async ({
  page,
  freshPage,
}) => {
  await page.goto("stats/");
  await importFile(page, SAMPLE, "Добавлено боёв: 4");
  const exported = await exportFile(page);

  const other = await freshPage();
  await other.goto("stats/");
  const onWindows = `\uFEFF${JSON.stringify(JSON.parse(exported), null, "\t")}\n`.replaceAll(
    "\n",
    "\r\n",
  );
  await importFile(other, onWindows, "Добавлено боёв: 4");
  const once = await stored(other);
  await importFile(other, exported, "Добавлено боёв: 0");
  expect(await stored(other)).toEqual(once);
  expect(await exportFile(other)).toBe(exported);
});

test("an import restores a stored game that is damaged", async ({ page, resume }) => {
  const later = Array.from({ length: 110 }, (_, index) => wonGame({ id: 100 + index }));
  await resume(
    { "game/7": "damaged", ...Object.fromEntries(later.map((one) => [`game/${one.id}`, one])) },
    "stats/",
  );
  await importFile(page, SAMPLE, "Добавлено боёв: 4");
});

test("any other file is refused with its cause, and nothing changes", async ({ page, resume }) => {
  await resume({ "game/1": wonGame({ id: 1 }) }, "stats/");
  await title(page).waitFor();
  const before = await stored(page);
  for (const [contents, cause] of [
    [SAMPLE.slice(0, 700), "обрезан или это не файл истории"],
    ['{"name": "another program"}', "Это не файл истории"],
    [SAMPLE.replace('"sea_battle":1', '"sea_battle":99'), "более новой версии"],
    [SAMPLE.replace("B3 E6 D6", "B3 E6 E6"), "Файл повреждён"],
    [SAMPLE.replaceAll('"quick"', '"5x5:5,5,5,5,5,5"'), "флот не помещается на поле"],
    [SAMPLE + " ".repeat(10_000_000), "больше 10 МБ"],
  ]) {
    await importFile(page, contents, cause);
    expect(await stored(page)).toEqual(before);
  }
});

test("the page shows trends and habits, and opens any stored match", async ({ page, resume }) => {
  const flawless = wonGame({ id: 2, shots: cellsOf(QUICK).join(" ") });
  await resume({ "game/1": wonGame({ id: 1 }), "game/2": flawless }, "stats/");
  for (const name of [
    "Выстрелов до победы: 14, 12",
    /^Мастерство, с любым флотом: \d+, \d+$/,
    "Где вы ставите корабли",
    "Куда стреляете сначала",
  ]) {
    await expect(page.getByRole("img", { name })).toBeVisible();
  }
  await link(page, /14 выстрелов/).tap();
  await expect(title(page)).toHaveText("Разбор боя");
  await expect(page.getByRole("heading", { name: "Вы · 14 выстрелов" })).toBeVisible();
});
