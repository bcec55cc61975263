// A whole match by keyboard alone, as a screen reader hears it.

import { expect, test } from "./support/fixtures.js";
import {
  ENEMY,
  OWN,
  button,
  cell,
  fleet,
  grid,
  isMyTurn,
  link,
  marked,
  read,
  rulesLine,
  sensibleShot,
  shotsAt,
  title,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { game, sailed, wonGame } from "./support/saves.js";

test.use({ hasTouch: false, isMobile: false });

async function tabTo(page, target) {
  await target.waitFor();
  for (let stops = 0; stops < 30; stops += 1) {
    if (await target.evaluate((one) => one.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function press(page, name) {
  await tabTo(page, button(page, name));
  await page.keyboard.press("Enter");
}

async function follow(page, name) {
  await tabTo(page, link(page, name));
  await page.keyboard.press("Enter");
}

async function goTo(page, name) {
  const keys = [
    "Control+Home",
    ...Array(name.charCodeAt(0) - 65).fill("ArrowRight"),
    ...Array(name.slice(1) - 1).fill("ArrowDown"),
  ];
  for (const key of keys) await page.keyboard.press(key);
}

test("every shot is announced, and the focus is never lost", async ({ page, resume }) => {
  test.slow();
  await resume({}, "./");
  await expect(title(page)).toBeFocused();
  await press(page, "Против компьютера");
  await expect(title(page)).toHaveText("Расстановка");
  await expect(title(page)).toBeFocused();

  const destroyer = () => marked(page, /эсминец/, OWN);
  const dealt = await destroyer();
  await tabTo(page, grid(page, OWN));
  await goTo(page, dealt[0]);
  for (const key of ["Enter", "r"]) await page.keyboard.press(key);
  const turned = await destroyer();
  expect(turned[0][0] === turned[1][0]).toBe(dealt[0][0] !== dealt[1][0]);
  const seen = new Set();
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
    await page.keyboard.press(key);
    seen.add(String(await destroyer()));
  }
  expect(seen.size).toBeGreaterThan(1);
  await page.keyboard.press("Escape");
  await press(page, "В бой");
  await expect(title(page)).toBeFocused();

  await page.getByRole("log").evaluate((log) => {
    window.spoken = [];
    const note = (changes) =>
      window.spoken.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)),
      );
    new MutationObserver(note).observe(log, { childList: true });
  });
  await tabTo(page, grid(page, ENEMY));
  await page.keyboard.press("End");
  await expect(cell(page, "H1")).toBeFocused();
  while (await isMyTurn(page)) {
    const shot = sensibleShot(await read(page));
    await goTo(page, shot);
    for (const key of ["Enter", " "]) await page.keyboard.press(key);
    await expect(cell(page, shot)).toBeFocused();
    expect(await shotsAt(page)).toContain(shot);
  }
  await button(page, "Ещё раз").waitFor();
  await expect(title(page)).toBeFocused();
  const spoken = await page.evaluate(() => window.spoken);
  const announced = ["Вы", "Юнга"].map((name) =>
    String(spoken.filter((line) => line.startsWith(`${name}: `)).length),
  );
  await expect(page.getByRole("row", { name: "Выстрелы" }).getByRole("cell")).toHaveText(announced);
});

test("a fleet is built, refused and mended, and the focus is never lost", async ({
  page,
  resume,
}) => {
  await resume({}, "./");
  await tabTo(page, rulesLine(page));
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Правила");
  await expect(title(page)).toBeFocused();
  for (let step = 0; step < 4; step += 1) await press(page, "Уменьшить поле");
  await expect(page.getByRole("group", { name: "Поле" }).getByRole("status")).toHaveText("5×5");
  await expect(button(page, "Уменьшить поле")).toBeFocused();

  await press(page, "Добавить корабль в 5 клеток");
  await expect(page.getByRole("alert")).toContainText("не поместится");
  await press(page, "Ставить вплотную");
  await expect(page.getByRole("log")).toHaveText("5×5 (5, 4, 3, 3, 2), корабли могут касаться");
  await page.keyboard.press("Tab");
  await expect(button(page, "Удалить этот флот")).toBeFocused();
});

test("the dock, saved layouts and the pencil need no pointer", async ({ page, resume }) => {
  await resume({ match: game({ placing: "p1" }) });
  await press(page, "Избранное");
  await press(page, "Сохранить текущую");
  await page.keyboard.press("Escape");
  await expect(button(page, "Избранное")).toBeFocused();
  await press(page, "Очистить");
  await tabTo(page, grid(page, OWN));
  await goTo(page, "B2");
  for (const key of ["r", "Enter"]) await page.keyboard.press(key);
  expect(await fleet(page)).toEqual(cellsOf("B2-B5"));
  await page.keyboard.press("Control+z");
  expect(await fleet(page)).toEqual([]);
  await press(page, "Избранное");
  await press(page, "Расстановка 1");
  await expect(button(page, "Избранное")).toBeFocused();
  await press(page, "В бой");

  await tabTo(page, grid(page, ENEMY));
  await goTo(page, "D6");
  await page.keyboard.press("x");
  await expect(page.getByRole("log")).toContainText("D6, вычеркнута");
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(cell(page, "D6")).toHaveAccessibleName("D6, попадание");
});

test("nor do the voyage, the rank and the ways to play a friend", async ({ page, resume }) => {
  await resume({ ledger: sailed(1) }, "./");
  for (const [name, heading] of [
    [/^Звание/, "Звание"],
    [/^По сети/, "По сети"],
    [/^Поход/, "Поход"],
  ]) {
    await page.goto("./");
    await follow(page, name);
    await expect(title(page)).toHaveText(heading);
    await expect(title(page)).toBeFocused();
  }
  await follow(page, /^Бой 2/);
  await press(page, "В бой");
  await expect(title(page)).toHaveText("Расстановка");
  await expect(title(page)).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Крабы");
  await page.keyboard.press("Escape");
  await expect(button(page, /разведка и задания/)).toBeFocused();
  await press(page, "В бой");
  await tabTo(page, grid(page, ENEMY));
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  expect(await shotsAt(page)).toEqual(["A1"]);
});

test("the calendar, the help's contents and the next level need none either", async ({
  page,
  resume,
}) => {
  await resume({ match: wonGame() });
  await press(page, "Дальше — бой с Мичманом");
  await follow(page, "Меню");
  await follow(page, /^Бой дня/);
  await press(page, "Предыдущий месяц");
  await expect(button(page, "Предыдущий месяц")).toBeFocused();
  await follow(page, /^3 /);
  await expect(title(page)).toHaveText("Тренировочный бой");
  await expect(title(page)).toBeFocused();
  await follow(page, "Помощь");
  await press(page, "Вопросы и ответы");
  await expect(page.locator(":focus")).toContainText(/^Вопросы и ответыКомпьютер подглядывает/);
});
