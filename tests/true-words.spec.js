// What the game says is true in the state that shows it, and can be seen.

import { expect, test } from "./support/fixtures.js";
import { show } from "./support/phone.js";
import { button, fire, link, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { ROOM, inBattle } from "./support/rooms.js";
import { fireSalvo, salvoGame } from "./support/salvos.js";
import {
  CHRISTMAS,
  CHRISTMAS_FLEET,
  FRIENDS,
  QUICK,
  TABLE,
  dailyGame,
  game,
  ledger,
  settings,
  wonGame,
} from "./support/saves.js";

const DECKS = cellsOf(QUICK);
const ONE_SHOT_LEFT = DECKS.slice(0, -1).join(" ");

/** Where each of these texts starts within an element. */
function lefts(element, texts) {
  return element.evaluate((one, texts) => {
    const [node, range] = [one.firstChild, document.createRange()];
    return texts.map((text) => {
      const start = node.data.lastIndexOf(text);
      range.setStart(node, start);
      range.setEnd(node, start + text.length);
      return range.getBoundingClientRect().left;
    });
  }, texts);
}

test("a record names its rules, and a first result breaks none", async ({ page, resume }) => {
  const touching = game({ rules: { spacing: "touching" }, shots: ONE_SHOT_LEFT });
  for (const [match, rules, medals] of [
    [touching, "Юнга · Быстрый, корабли могут касаться", 0],
    [game({ shots: ONE_SHOT_LEFT }), "Юнга · Быстрый, корабли не касаются", 1],
  ]) {
    await resume({ match, "game/1": wonGame({ id: 1 }) });
    await fire(page, "E6");
    await expect(page.getByText(`Ваш лучший результат: ${rules}`)).toBeVisible();
    await expect(page.getByText("Новый рекорд!")).toHaveCount(medals);
  }
});

test("the chart of wins has only those that records are of", async ({ page, resume }) => {
  const perfect = { shots: DECKS.join(" ") };
  const games = [
    wonGame(),
    wonGame(),
    wonGame({ ...perfect, hints: true }),
    wonGame({ ...perfect, mode: "challenge", fleets: ["", QUICK] }),
  ];
  const stored = games.map((one, id) => [`game/${id + 1}`, { ...one, id: id + 1 }]);
  await resume(Object.fromEntries(stored), "stats/");
  await expect(page.getByLabel(/^Выстрелов до победы:/)).toHaveAccessibleName(/: 14, 14$/);
});

test("on the table, a salvo that lands unseen leads to the next shooter", async ({
  page,
  resume,
}) => {
  const match = salvoGame([], { mode: TABLE, names: ["Аня", "Боря"] });
  await resume({ match, settings: settings({ pace: "slow" }) });
  await fireSalvo(page, "A8 B8 C8 D8");
  await show(page, "hidden");
  await show(page, "visible");
  await expect(title(page)).toHaveText("Стреляет Боря", { timeout: 500 });
  await expect(page.getByText("Выберите 4 клетки").first()).toBeVisible();
});

test.describe(() => {
  test.use({ timezoneId: "Europe/Moscow" });

  test("after midnight the calendar says how to keep the streak", async ({ page, resume }) => {
    await page.clock.install({ time: "2026-12-26T00:10+03:00" });
    const days = [2, 1].map((ago) => [CHRISTMAS - ago, { shots: 40, game: 3 - ago }]);
    const daily = dailyGame({ shots: cellsOf(CHRISTMAS_FLEET)[0] });
    await resume({ daily, ledger: ledger({ days }) }, "daily/");
    await fire(page, "A1");
    await page.goto("calendar/");
    await expect(page.getByText("2 дня подряд")).toBeVisible();
    await expect(page.getByText("Доиграйте вчерашний бой")).toBeVisible();
    await expect(link(page, /^26 декабря/)).toHaveCSS("border-style", "dashed");
  });
});

test("with the own board enlarged, incoming fire has a heading of its own", async ({
  page,
  resume,
}) => {
  await resume({ match: game() });
  await button(page, "Увеличить ваше поле").tap();
  const report = page.getByRole("group").filter({ hasText: "По вам ещё не стреляли" });
  await expect(report.getByRole("heading")).toHaveText("Последний ход противника");
});

test("Back closes a dialog, and one that was closed costs no Back", async ({ page, resume }) => {
  await resume({ match: game({ placing: "p1" }) }, "./");
  for (const [open, screen] of [
    [() => button(page, "Начать заново").tap(), "Морской бой"],
    [() => button(page, "Избранное").tap(), "Расстановка"],
  ]) {
    await open();
    await page.getByRole("dialog").waitFor();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(title(page)).toHaveText(screen);
    if (screen === "Морской бой") await button(page, "Продолжить").tap();
  }
  for (let time = 0; time < 2; time += 1) {
    await button(page, "Избранное").tap();
    await button(page, "Закрыть").tap();
  }
  await page.goBack();
  await expect(title(page)).toHaveText("Морской бой");
});

test("a name in a right-to-left script reorders nothing around it", async ({ page, resume }) => {
  await resume({ match: wonGame({ mode: FRIENDS, names: ["דנה", "ليلى"] }) });
  const [first, second] = await lefts(page.getByText("Счёт серии"), ["דנה", "ليلى"]);
  expect(first).toBeLessThan(second);
  await link(page, "Разбор боя").tap();
  const line = page.getByText(/% → \d+%/);
  await page.setViewportSize({ width: 1400, height: 900 });
  await line.evaluate((one) => (one.style.whiteSpace = "nowrap"));
  const [, before, after] = /(\d+% )→( \d+%)/.exec(await line.textContent());
  const [from, arrow, to] = await lefts(line, [`${before}→`, "→", after]);
  expect([from < arrow, arrow < to]).toEqual([true, true]);
});

test("a small screen shows the summary's table, and no tiny text or target", async ({
  page,
  resume,
}) => {
  await page.setViewportSize({ width: 720, height: 340 });
  await resume({ match: wonGame() });
  const heading = await page.getByRole("row").first().boundingBox();
  const actions = await page.locator(".actions").boundingBox();
  expect(heading.y + heading.height).toBeLessThan(actions.y);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  await title(page).waitFor();
  const sizes = (all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize));
  expect(Math.min(...(await page.locator(".detail, .label").evaluateAll(sizes)))).toBe(12);

  await page.setViewportSize({ width: 320, height: 568 });
  for (const address of [`online/?room=${ROOM}`, "online/?new=1"]) {
    await resume(inBattle(), address);
    const buttons = page.getByRole("region", { name: "По сети" }).getByRole("button");
    await buttons.first().waitFor();
    for (const one of await buttons.all()) {
      const { width, height } = await one.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    }
  }
});
