// «Поход» and the rank, from an empty profile to another device.

import { expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  exportFile,
  fire,
  importFile,
  isMyTurn,
  link,
  radio,
  read,
  sensibleShot,
  shotsAt,
  title,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import {
  CHRISTMAS,
  CHRISTMAS_FLEET,
  VOYAGE,
  firstBattle,
  storedGames,
  ledger,
  ownFleet,
  sailed,
} from "./support/saves.js";

const stamp = (page, name) => page.getByRole("listitem").filter({ hasText: name }).getByRole("img");
const lesson = (page) => page.getByRole("complementary", { name: "Урок" });

/** From its briefing, plays a battle as the help advises, until it is won. */
async function win(page, number) {
  for (;;) {
    await expect(title(page)).toHaveText(`Бой ${number}`);
    await button(page, "В бой").tap();
    if (number > 1) {
      await expect(title(page)).toHaveText("Расстановка");
      await button(page, "В бой").tap();
    }
    while (await isMyTurn(page)) await fire(page, sensibleShot(await read(page)));
    await expect(page.getByRole("heading", { name: "Привычка эскадры" })).toBeVisible();
    if ((await title(page).textContent()) === "Победа!") return;
    await link(page, "Ещё раз").tap();
  }
}

test("a new player wins the first chapter, a stamp and a rank, and takes them to another device", async ({
  page,
  freshPage,
}) => {
  test.slow();
  await page.goto("./");
  await expect(link(page, /^Звание Новобранец/)).toBeVisible();
  await link(page, "Настройки").tap();
  await radio(page, "Быстро").tap();
  await button(page, "Назад").tap();
  await link(page, /^Поход/).tap();
  await expect(link(page, /^Бой \d/)).toHaveCount(1);
  for (const number of [1, 2, 3, 4]) {
    await link(page, `Вперёд: бой ${number}`).tap();
    await win(page, number);
  }
  await expect(page.getByText("Глава пройдена. Следующая — «Шхеры».")).toBeVisible();
  await expect(page.getByRole("group", { name: "За этот бой" })).toContainText("Из гавани");
  await link(page, "К карте").tap();
  await expect(link(page, /^Бой \d/)).toHaveCount(5);
  const progress = await page.getByText("Выиграно боёв: 4 из 24").textContent();

  await page.goto("./");
  const rank = await link(page, /^Звание (Матрос|Старший матрос)/).textContent();
  await link(page, "Настройки").tap();
  const [file, other] = [await exportFile(page), await freshPage()];
  await other.goto("settings/");
  await importFile(other, file, "Добавлено боёв");
  await importFile(other, file, "Добавлено боёв: 0");
  await other.goto("./");
  await expect(link(other, /^Поход/)).toContainText("Бой 5 · Сельдь");
  await expect(link(other, /^Звание/)).toHaveText(rank);
  await link(other, /^Звание/).tap();
  await expect(stamp(other, "Из гавани")).toHaveAccessibleName("Получен");
  await expect(stamp(other, "Кругосветка")).toHaveAccessibleName("Ещё не получен");
  await other.goto("voyage/");
  await expect(other.getByText(progress)).toBeVisible();
});

test("the first battle tells each step, and its summary what was gained and what is next", async ({
  page,
  resume,
}) => {
  await resume({ voyage: firstBattle() }, VOYAGE);
  await expect(lesson(page)).toContainText("Нажмите на клетку");
  await cell(page, "A1").tap();
  await expect(lesson(page)).toContainText("Это прицел");
  await cell(page, "A1").tap();
  for (const [line, shots] of [
    ["Волна — это пустая вода", ["B2"]],
    ["Крест — попадание", ["C2"]],
    ["Два креста", ["E5"]],
    ["Два креста", ["D2"]],
    ["пошёл ко дну", ["B4", "C4"]],
  ]) {
    await expect(lesson(page)).toContainText(line);
    await fire(page, ...shots);
  }
  const goals = page
    .getByRole("listitem")
    .filter({ has: page.getByRole("img", { name: /^Звезд/ }) });
  await expect(goals).toHaveText([/Победите/, /Помешал выстрел 4: E5/, /там нет\.$/]);
  await expect(page.getByText("чтобы они не касались края поля")).toBeVisible();
  await expect(page.getByRole("group", { name: "За этот бой" })).toHaveText(
    /Новое звание: Матрос!\+55 миль.*Спуск на воду.*«Старший матрос» через 195 миль/,
  );

  await link(page, "Разбор боя").tap();
  await expect(page.getByText("с учётом этой привычки")).toBeVisible();
  await expect(page.getByText(/^Компьютер не подглядывал/)).toBeVisible();
  await radio(page, "Вы").tap();
  await page.getByRole("slider").fill("0");
  await expect(page.getByText("чаще прячется в других местах")).toBeVisible();
});

test("a closed battle is not opened by its address, and a begun one is not dropped unasked", async ({
  page,
  resume,
}) => {
  await resume({ ledger: sailed(1), voyage: firstBattle({ shots: "B2" }) }, "voyage/?battle=3");
  await expect(title(page)).toHaveText("Поход");
  await link(page, "Вперёд: бой 2").tap();
  await button(page, "В бой").tap();
  await expect(page.getByRole("dialog")).toContainText("Бой 1 не доигран");
  await button(page, "Отмена").tap();
  await page.goto("voyage/?battle=1");
  await link(page, "Продолжить").tap();
  expect(await shotsAt(page)).toEqual(["B2"]);
});

test("a player of an earlier release has a rank at once, and the statistics open on their fleet", async ({
  page,
  resume,
}) => {
  const totals = [
    [
      [0, "cadet"],
      [30, 0],
    ],
  ];
  await resume(
    { ...storedGames(30), ledger: ledger({ totals }), settings: ownFleet("6x6:3,2") },
    "./",
  );
  await link(page, /^Звание Старший матрос/).tap();
  await expect(stamp(page, "Без потерь")).toHaveAccessibleName("Получен");
  await link(page, /^Статистика/).tap();
  await expect(radio(page, "Быстрый")).toBeChecked();
  await expect(page.getByRole("row", { name: /^Юнга 30 0/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /Мичман|Адмирал/ })).toHaveCount(0);
  await resume({}, "stats/");
  await expect(page.getByText("Здесь будут ваши бои")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("the daily fleet has its par beforehand, and the levels' results afterwards", async ({
  page,
  resume,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  const days = [
    [CHRISTMAS - 2, { shots: 17, game: 1 }],
    [CHRISTMAS - 1, { shots: 40, game: 2 }],
  ];
  await resume({ ledger: ledger({ days }) }, "calendar/");
  const [par] = (await page.getByText(/^Норма — /).textContent()).match(/\d+/);
  await link(page, "В бой").tap();
  await expect(page.getByText(`25 декабря · Норма — ${par} `)).toBeVisible();
  await fire(page, "A1", ...cellsOf(CHRISTMAS_FLEET));
  await expect(page.getByRole("listitem").filter({ hasText: /^\S+ \d+$/ })).toHaveText([
    "Вы 18",
    `Норма ${par}`,
    "Адмирал 45",
    "Мичман 39",
    "Юнга 61",
  ]);
  await expect(
    page.getByText("Вы уложились в норму. Среди ваших боёв дня это 2-й результат из 3"),
  ).toBeVisible();
});
