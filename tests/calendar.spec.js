// The days played, and past fleets for practice.

import { expect, test } from "./support/fixtures.js";
import { button, fire, link, shotsAt, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { CHRISTMAS, CHRISTMAS_FLEET, dailyGame, ledger } from "./support/saves.js";

const played = (...days) => ledger({ days: days.map((day) => [day, { shots: 40, game: day }]) });

test.use({ timezoneId: "Europe/Moscow" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-28T12:00+03:00"));

test("a missed day is played for practice, and mends no streak", async ({ page, resume }) => {
  await resume({ ledger: played(CHRISTMAS - 1, CHRISTMAS + 1, CHRISTMAS + 2) }, "./");
  await link(page, "Бой дня 28 декабря · 2 дня подряд").tap();
  await expect(link(page, /, 40 выстрелов$/)).toHaveCount(3);
  await expect(link(page, /^29 декабря/)).toHaveCount(0);
  await link(page, "25 декабря, сыграть без зачёта").tap();
  await fire(page, "A1");
  await page.reload();
  expect(await shotsAt(page)).toEqual(["A1"]);
  await fire(page, ...cellsOf(CHRISTMAS_FLEET));
  await expect(page.getByText("Флот за 25 декабря · без зачёта")).toBeVisible();

  await link(page, "Календарь").tap();
  await expect(page.getByText("2 дня подряд")).toBeVisible();
  await link(page, "25 декабря, сыграть без зачёта").tap();
  expect(await shotsAt(page)).toEqual([]);
});

test("the months go back, and never past this one", async ({ page }) => {
  await page.goto("calendar/");
  await expect(button(page, "Следующий месяц")).toBeDisabled();
  await button(page, "Предыдущий месяц").tap();
  await link(page, /^30 ноября/).tap();
  await expect(title(page)).toHaveText("Тренировочный бой");
  await page.goBack();
  await expect(page.getByRole("group", { name: "Календарь" }).getByRole("heading")).toContainText(
    "ноябрь 2026",
  );
  await expect(link(page, /ноября/)).toHaveCount(30);
});

test("a fleet that can still count is not open for practice", async ({ page, resume }) => {
  await resume({ daily: dailyGame({ shots: "A1" }) }, "./");
  for (const [day, shots] of [
    [CHRISTMAS + 3, []],
    [CHRISTMAS + 4, []],
    [CHRISTMAS, ["A1"]],
  ]) {
    await page.goto(`practice/?day=${day}`);
    await expect(title(page)).toHaveText("Бой дня");
    expect(await shotsAt(page)).toEqual(shots);
  }
});
