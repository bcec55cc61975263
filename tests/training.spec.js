// From a lost match, through its mistakes, to a finished set; and the hint.

import { expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  exportFile,
  fire,
  importFile,
  link,
  marked,
  middleOf,
  read,
  title,
} from "./support/player.js";
import { classicGame, game, lostGame } from "./support/saves.js";
import { answer, exercise } from "./support/training.js";

const caption = (page) => page.getByRole("status");
const onward = (page) => button(page, /Дальше|К итогу/);

// The player sinks three ships, and hits the last on A1 and B1.
const NEARLY = "A3 B3 C3 H1 H2 H3 D6 E6 A1 B1";
// They leave it for H8, and then the computer sinks all but the last cell.
const LOSING = `${NEARLY} H8 ${NEARLY} C1 H8`;
// Three shots in a row leave that line.
const STRAYING = `${NEARLY} H8 A8 G8 B8 F8 ${NEARLY} C1 D1`;

for (const [width, height] of [
  [320, 568],
  [390, 844],
]) {
  test(`a lost match leads through its mistakes to a finished set at ${width}×${height}`, async ({
    page,
    resume,
  }) => {
    await page.setViewportSize({ width, height });
    await resume({ match: game({ shots: LOSING }) });
    await fire(page, "A8");
    await expect(title(page)).toHaveText("Поражение");
    await link(page, "Разбор боя").tap();
    await button(page, "Попробовать снова").first().tap();

    const [, count] = (await caption(page).innerText()).match(/Ошибка 1 из (\d+)/);
    expect(Number(count)).toBeGreaterThan(1);
    for (let number = 1; number <= count; number += 1) {
      await expect(caption(page)).toContainText(`Ошибка ${number} из ${count}`);
      await expect(page.getByRole("img", { name: /Осталось кораблей/ })).toBeVisible();
      expect(await marked(page, /%/)).toEqual([]);
      await cell(page, "C1").tap();
      await expect(caption(page)).toContainText(/C1 вместо .*Шанс попасть/);
      if (number < count) await button(page, "Следующая ошибка").tap();
    }
    await expect(button(page, "Следующая ошибка")).toHaveCount(0);
    await link(page, /^Тренировка/).tap();
    await link(page, "Начать").tap();

    await exercise(page, 1);
    await expect(caption(page)).toContainText("Позиция из вашего боя");
    expect(await marked(page, /%|лучших/)).toEqual([]);
    expect(await answer(page, "C1")).toEqual(["C1", "D1"]);
    await expect(caption(page)).toContainText("верноШанс попасть: 100%");
    let right = 1;
    for (const number of [2, 3, 4, 5]) {
      await onward(page).tap();
      await exercise(page, number);
      expect((await answer(page)).length).toBeGreaterThan(0);
      right += await caption(page).getByText("верно").count();
    }
    await onward(page).tap();
    await expect(page.getByText(`${right} из 5`, { exact: true })).toBeVisible();
  });
}

test("a set takes one of the mistakes that share an answer", async ({ page, resume }) => {
  await resume({ "game/1": lostGame({ id: 1, shots: STRAYING }) }, "stats/");
  await link(page, "Тренировка: «По линии»").tap();
  await exercise(page, 1);
  await expect(caption(page)).toContainText("Позиция из вашего боя");
  expect(await answer(page, "C1")).toEqual(["C1", "D1"]);
  await onward(page).tap();
  await exercise(page, 2);
  await expect(caption(page)).not.toContainText("Позиция из вашего боя");
});

test("a failed exercise comes back on a later day, on another device too", async ({
  page,
  freshPage,
}) => {
  await page.clock.install({ time: "2026-12-25T12:00" });
  await page.goto("./");
  await link(page, /^Тренировка/).tap();
  await link(page, /^По линии/).tap();
  await expect(
    page.getByText(/Линию попаданий можно было продолжить. Лучше было в A3/),
  ).toBeVisible();
  await link(page, "К задачам").tap();
  const position = await exercise(page, 1);
  const [best] = await answer(page);
  await expect(caption(page)).toContainText(/есть клетка лучше.*Лучше было в/);
  await page.goto("training/");
  await expect(link(page, /^По линии/)).toContainText("верно 0 из 1");
  await expect(page.getByText("Ждут повторения")).toHaveCount(0);

  await page.goto("stats/");
  const file = await exportFile(page);

  const other = await freshPage();
  await other.clock.install({ time: "2026-12-26T12:00" });
  await other.goto("stats/");
  await importFile(other, file, "Ответов в тренировке: 1");
  await other.goto("training/");
  await expect(other.getByText("Ждут повторения: 1")).toBeVisible();
  await link(other, "Начать").tap();
  expect(await exercise(other, 1)).toBe(position);
  await expect(caption(other)).toContainText("Повторение");
  await answer(other, best);
  await other.goBack();
  await expect(link(other, /^По линии/)).toContainText("верно 1 из 2");
  await expect(other.getByText("Ждут повторения")).toHaveCount(0);
});

test("an exercise survives a double tap, a reload and Back, and counts once", async ({ page }) => {
  await page.goto("training/");
  await link(page, "Начать").tap();
  await exercise(page, 1);
  await cell(page, (await marked(page, /не проверена/))[0]).tap();
  const { x, y } = await middleOf(button(page, "Огонь"));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await expect(onward(page)).toBeVisible();
  await expect(title(page)).toHaveText("Задача 1 из 5");
  const board = await read(page);

  await page.reload();
  await expect.poll(() => read(page)).toEqual(board);
  await page.goBack();
  await expect(link(page, /^После попадания/)).toContainText(/верно \d из 1/);
  await page.goForward();
  await expect.poll(() => read(page)).toEqual(board);
});

test("statistics show progress over mixed fleets, and lead from the commonest mistake to training", async ({
  page,
  resume,
}) => {
  const classic = "A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7 A9 B9";
  const shots = STRAYING.replace("H8", "H8 H8 E8 E8 D8 D8 C8");
  const old = Date.parse("2019-03-08T12:00") * 1000;
  await resume(
    {
      [`game/${old}`]: classicGame({ id: old, shots: classic }),
      [`game/${old + 1}`]: lostGame({ id: old + 1, shots }),
    },
    "stats/",
  );
  await expect(page.getByRole("img", { name: /^Мастерство.*: \d+, \d+$/ })).toBeVisible();
  await expect(link(page, /8 марта 2019/)).toHaveCount(2);
  await expect(page.getByText(/где корабля быть не может: 6 раз в 2 боях/)).toBeVisible();
  await link(page, "Тренировка: «По линии»").tap();
  await exercise(page, 1);
  await expect(caption(page)).toContainText("Позиция из вашего боя");
});

test("a hint shows the odds of one position, marks the match, and costs the record", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ shots: "A1 B1" }) });
  await button(page, "Подсказка").tap();
  await button(page, "Отмена").tap();
  await expect(page.getByText("· подсказки")).toHaveCount(0);
  expect(await marked(page, /%/)).toEqual([]);

  await button(page, "Подсказка").tap();
  await button(page, "Показать шансы").tap();
  await expect(cell(page, "C1")).toHaveAccessibleName(/лучших, 100%/);
  await expect(page.getByText("· подсказки")).toBeVisible();
  const odds = await read(page);
  await fire(page, "C1");
  await expect.poll(() => marked(page, /%/)).toEqual([]);

  await page.reload();
  await button(page, "Подсказка").tap();
  await expect(cell(page, "D1")).toHaveAccessibleName(/%/);
  await fire(page, ..."D1 A3 B3 C3 H1 H2 H3 D6 E6".split(" "));
  await expect(page.getByText("Бой с подсказками: в рекорды он не идёт")).toBeVisible();
  await expect(page.getByText("Новый рекорд")).toHaveCount(0);
  await page.goto("stats/");
  await expect(link(page, /с подсказками/)).toBeVisible();

  // The same marks over another hidden fleet give the same odds.
  const fleets = [game().fleets[0], "E8-H8 A1-C1 A5-A7 F3-G3"];
  await resume({ match: game({ shots: "A1 B1", fleets, hints: true }) });
  await button(page, "Подсказка").tap();
  await expect.poll(() => read(page)).toEqual(odds);

  await page.goto("daily/");
  await cell(page, "A1").waitFor();
  await expect(button(page, "Подсказка")).toHaveCount(0);
});
