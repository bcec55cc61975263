// «Бой дня», with a fixed clock.

import { expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  fire,
  link,
  marked,
  openDaily,
  share,
  shotsAt,
  title,
} from "./support/player.js";
import { Waters, cellsOf, nativeBot } from "./support/referee.js";
import { CHRISTMAS_FLEET, dailyGame, game } from "./support/saves.js";

const DECKS = cellsOf(CHRISTMAS_FLEET);

test.use({ timezoneId: "Europe/Moscow" });

test("the day's one attempt ends beside Адмирал's, with a text that gives no ship away", async ({
  page,
  resume,
}) => {
  const [waters, bot] = [
    new Waters({ fleet: "classic", spacing: "apart" }, CHRISTMAS_FLEET),
    nativeBot("admiral"),
  ];
  while (!waters.isFinished) waters.fire(await bot.shot(waters.position));
  bot.stop();

  await page.clock.setFixedTime("2026-12-25T12:00+03:00");
  const ledger = {
    device: 1,
    latest: 1,
    totals: [],
    records: [],
    days: [[20811, { shots: 40, game: 1 }]],
  };
  await resume({ match: game({ shots: "A1" }), ledger }, "./");
  await openDaily(page);
  await fire(page, "A1");
  await page.reload();
  await fire(page, ...DECKS);
  await expect(page.getByText(`Адмирал топит этот флот за ${waters.shots.length} `)).toBeVisible();
  const text = await share(page);
  expect(text).toMatch(
    /25 декабря\n18 выстрелов · Адмирал.*\n.*\n.*\n2 дня подряд\nhttp.*\/daily\/$/,
  );
  expect(text).toContain("\n🟦🟧🟧🟧🟧💥🟧🟧🟧💥\n🟧🟧💥🟧🟧💥🟧💥\n");
  expect(text).not.toMatch(/\b[A-J]\d/);

  await link(page, "Разбор боя").tap();
  await expect(page.getByRole("meter", { name: "Удача" })).toHaveAttribute(
    "aria-valuenow",
    /^(9\d|100)$/,
  );
  expect(await share(page)).toContain("виден флот дня");
  await page.goto("daily/");
  await expect(title(page)).toHaveText("Флот потоплен");
  await link(page, "Меню").tap();
  await button(page, "Продолжить").tap();
  expect(await marked(page, /попадание/)).toEqual(["A1"]);
});

test("an attempt survives midnight, and then the new day's begins", async ({ page, resume }) => {
  const lastMinute = "2026-12-25T23:59+03:00";
  await page.clock.setFixedTime(lastMinute);
  const shots = DECKS.slice(2).join(" ");
  await resume({ daily: dailyGame({ id: Date.parse(lastMinute) * 1000, shots }) }, "daily/");
  await fire(page, DECKS[0]);
  await page.clock.setFixedTime("2026-12-26T00:01+03:00");
  await page.reload();
  await fire(page, DECKS[1]);
  await expect(page.getByText("25 декабря · серия: 1 день")).toBeVisible();
  await link(page, "Сегодняшний бой дня").tap();
  await expect(page.getByText("26 декабря")).toBeVisible();
  expect(await shotsAt(page)).toEqual([]);
});

test("the fleet follows the local date, in any time zone", async ({ freshPage }) => {
  for (const [timezoneId, moment, date] of [
    ["Asia/Kamchatka", "2026-12-24T13:00Z", "25 декабря"],
    ["America/Los_Angeles", "2026-12-24T13:00Z", "24 декабря"],
    ["America/Los_Angeles", "2026-12-26T07:00Z", "25 декабря"],
  ]) {
    const page = await freshPage({ timezoneId });
    await page.clock.setFixedTime(moment);
    await page.goto("daily/");
    await expect(page.getByText(date)).toBeVisible();
    await fire(page, "D7", "D8");
    const isSunk = /потоплен$/.test(await cell(page, "D7").getAttribute("aria-label"));
    expect(isSunk).toBe(date === "25 декабря");
  }
});
