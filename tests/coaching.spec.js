// What the review says and draws, beyond the odds.

import { expect, test } from "./support/fixtures.js";
import { OWN, button, cell, link, marked, radio, toggle } from "./support/player.js";
import { playedOut } from "./support/referee.js";
import { QUICK, against, game, wonGame } from "./support/saves.js";

const caption = (page) => page.getByRole("status");
const REST = "A3 B3 C3 H1 H2 H3 D6 E6";

async function openReview(resume, page, match) {
  await resume({ match, [`game/${match.id}`]: match });
  await link(page, "Разбор боя").tap();
}

async function showShot(page, side, number) {
  await radio(page, side).tap();
  await page.getByRole("slider").fill(String(number));
}

async function key(page) {
  await button(page, "Обозначения").tap();
  const text = await page.getByRole("dialog").innerText();
  await page.keyboard.press("Escape");
  return text;
}

test("a mistake is named by what made the difference, and its ways are drawn", async ({
  page,
  resume,
}) => {
  // After the hit on A1, C1 hits the same ship and leaves a gap, which E2 ignores.
  await openReview(resume, page, wonGame({ shots: `A1 C1 E2 A8 B1 D1 ${REST}` }));
  await showShot(page, "Вы", 3);
  await expect(caption(page)).toContainText(
    /неточный Цена ≈0,\d выстрела.*Между двумя попаданиями осталась непроверенная клетка. Лучше было в B1: \d+,\d%/,
  );
  await expect(cell(page, "B1")).toHaveAttribute("data-chance", /^\d\d$/);

  await toggle(page, "Как может лечь корабль").tap();
  await expect(caption(page)).toContainText(/E2: \d+ способ.*B1: 2 способа через попадание/);
  const lines = await page.locator(".ways-better .line").getAttribute("d");
  expect(lines.match(/M/g)).toHaveLength(2);
  await toggle(page, "Как может лечь корабль").tap();

  await page.getByRole("slider").fill("2");
  await expect(caption(page)).toContainText(/C1, попаданиелучший .*45,4%. Отличный выбор/);
  await expect(caption(page)).not.toContainText("не мог попасть");

  const afloat = page.getByRole("img", { name: /Осталось кораблей/ });
  await expect(afloat).toHaveAccessibleName("Осталось кораблей: 4 (4, 3, 3, 2)");
  await page.getByRole("slider").fill("6");
  await expect(afloat).toHaveAccessibleName("Осталось кораблей: 3 (3, 3, 2)");
});

test("the shots' numbers keep clear of the ships on the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("review/?side=p1#r14GtumkUe7XpdaCfuvcWuCwIioz41PzjPv");
  await toggle(page, "Показать корабли").tap();
  const [numbers, collisions] = await page.evaluate(() => {
    const hulls = [...document.querySelectorAll(".ship .hull")].map((one) =>
      one.getBoundingClientRect(),
    );
    const cells = [...document.querySelectorAll("[data-number]")];
    const collides = (cell) => {
      const { left, top } = cell.getBoundingClientRect();
      const number = getComputedStyle(cell, "::before");
      const [x, y] = [left + parseFloat(number.left), top + parseFloat(number.top)];
      const [right, bottom] = [x + parseFloat(number.width), y + parseFloat(number.height)];
      return hulls.some(
        (hull) => hull.left < right && hull.right > x && hull.top < bottom && hull.bottom > y,
      );
    };
    return [cells.length, cells.filter(collides).map((cell) => cell.dataset.cell)];
  });
  expect(numbers).toBeGreaterThan(12);
  expect(collisions).toEqual([]);
});

test("the key lists only what is drawn", async ({ page, resume }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openReview(resume, page, wonGame());
  await showShot(page, "Вы", 1);
  expect(await key(page)).toMatch(/гуще цвет[^]*Лучшие клетки[^]*Столбики[^]*грубая ошибка/);
  await radio(page, "Юнга").press("Space");
  const cadets = await key(page);
  expect(cadets).toContain("из которых выбирал компьютер");
  expect(cadets).not.toMatch(/шанс|Столбики/i);

  await openReview(resume, page, wonGame({ shots: `A1 B1 C1 D1 ${REST}` }));
  await radio(page, "Юнга").tap();
  expect(await key(page)).not.toMatch(/шанс|клетк|выстрел/i);
});

test("the overview says skill and luck in words, the turning point, and what was found first", async ({
  page,
  resume,
}) => {
  const match = game({ mode: against("admiral") });
  match.shots = await playedOut(match.rules, match.fleets, ["cadet", "admiral"]);
  await openReview(resume, page, match);
  await expect(page.getByRole("meter", { name: "Удача" })).toHaveText(/везло|обычная/);
  await expect(page.getByText(/^Попаданий: \d+, а по шансам ожидалось около \d+\./)).toBeVisible();
  await expect(page.getByRole("img", { name: /Шанс на победу/ })).toBeVisible();

  const finding = page.getByText(/Адмирал: первая находка — .* Причина выстрела/);
  const [, found] = (await finding.innerText()).match(/на выстреле (\d+)/);
  const turn = await page.getByText(/^Перелом —/).innerText();
  const [, number, shot] = turn.match(/выстрел (\d+): (\w+)/);
  await button(page, "Показать").first().tap();
  await expect(caption(page)).toContainText(new RegExp(`Выстрел ${number} из \\d+: ${shot},`));

  await page.goBack();
  await button(page, "Показать").last().press("Enter");
  await expect(caption(page)).toContainText(
    new RegExp(`Выстрел ${found} из \\d+: \\w+, попадание`),
  );
  expect(await marked(page, /, (попадание|потоплен)/, OWN)).toEqual([]);
});

test("a toss that had to be made anyway is a best shot, and a lucky mistake is still one", async ({
  page,
  resume,
}) => {
  // The last ship, of four cells, must cross D1, and then A1 or E1.
  const fleet = "B1-E1 A3-C3 H1-H3 D6-E6";
  await openReview(resume, page, wonGame({ fleet, shots: `${REST} B1 C1 E1 D1` }));
  await showShot(page, "Вы", 11);
  await expect(caption(page)).toContainText(
    /лучший Шанс попасть: 50,0%. В D1 корабль стоит наверняка/,
  );
  await page.getByRole("slider").fill("9");
  await expect(caption(page)).toContainText(
    /Цена [—≈] ?0,\d выстрела. Повезло: шанс попасть был всего/,
  );
});

test("a defeat says skill and luck in a line, and its review opens on the game", async ({
  page,
  resume,
}) => {
  const match = game({ mode: against("admiral"), fleets: [QUICK, "B2-E2 G4-G6 B5-B7 D8-E8"] });
  match.shots = await playedOut(match.rules, match.fleets, ["random", "admiral"]);
  await resume({ match });
  const line = page.getByText(
    /^Мастерство — \d+ из 100\. Выбор клеток стоил примерно \d+ лишн.*(Удача|Невезение)/,
  );
  const [, skill, inShots] = (await line.innerText()).match(/(\d+) из 100\. (.*)/);

  await link(page, "Разбор боя").tap();
  const overview = page.getByRole("group", { name: "Итоги" });
  await expect(overview).toHaveText(
    /^Победитель — \W?Адмирал.*Быстрый, корабли не касаются.*Главные моменты/,
  );
  await expect(page.getByRole("meter", { name: "Мастерство" })).toHaveAttribute(
    "aria-valuenow",
    skill,
  );
  await expect(page.getByText(inShots)).toBeVisible();
  const moments = overview.getByRole("listitem").getByRole("link");
  await expect(moments).toHaveCount(3);
  await expect(moments.first()).toContainText("Самая дорогая ошибка");
  for (const place of [0, 1, 2]) {
    const [, number, shot] = (await moments.nth(place).innerText()).match(/выстрел (\d+): (\w+)/);
    await moments.nth(place).tap();
    await expect(caption(page)).toContainText(new RegExp(`Выстрел ${number} из \\d+: ${shot},`));
    await page.goBack();
  }

  await radio(page, "Вы").tap();
  for (const [width, height] of [
    [768, 1024],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const [board, words] = await Promise.all(
      [page.getByRole("grid"), caption(page)].map((it) => it.boundingBox()),
    );
    expect(words.x).toBeGreaterThan(board.x + board.width);
  }
});
