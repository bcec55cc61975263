// Every screen follows the date, and the history alone says what has been played.

import { expect, test } from "./support/fixtures.js";
import { show, sleepUntil } from "./support/phone.js";
import {
  button,
  fire,
  importFile,
  link,
  openDaily,
  share,
  shotsAt,
  title,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { CHRISTMAS, CHRISTMAS_FLEET, dailyGame, envelope, ledger } from "./support/saves.js";

const DECKS = cellsOf(CHRISTMAS_FLEET);
const at = (time) => `2026-12-${time}+03:00`;
/** Sunk on 25 December in 22 shots. */
const RESULT = dailyGame({ shots: `A1 B1 C1 D1 E1 ${DECKS.join(" ")}` });
const RESULT_LEDGER = ledger({ days: [[CHRISTMAS, { shots: 22, game: RESULT.id }]] });
const PLAYED = { daily: RESULT, [`game/${RESULT.id}`]: RESULT, ledger: RESULT_LEDGER };
/** An attempt begun at this time on 25 December, which two more shots will end. */
const nearlySunk = (time) => ({
  daily: dailyGame({ id: Date.parse(at(`25T${time}`)) * 1000, shots: DECKS.slice(2).join(" ") }),
});

const tile = (page) => link(page, /^Бой дня/);

test.use({ timezoneId: "Europe/Moscow" });

const NIGHTS = {
  open: (page) => page.clock.fastForward("02:00"),
  hidden: (page) => sleepUntil(page, at("26T09:00")),
};
for (const [left, night] of Object.entries(NIGHTS)) {
  test(`the menu, left ${left} overnight, shows the new date`, async ({ page, resume }) => {
    await page.clock.install({ time: at("25T23:59") });
    await resume(PLAYED, "./");
    await expect(tile(page)).toContainText("22 выстрела");
    await night(page);
    await expect(tile(page)).toContainText("26 декабря");
  });

  test(`the result, left ${left} overnight, leads to today's fleet`, async ({ page, resume }) => {
    await page.clock.install({ time: at("25T23:59") });
    await resume(PLAYED, "daily/");
    await expect(page.getByText("Новый флот выйдет в море завтра")).toBeVisible();
    await night(page);
    await expect(page.getByText("Новый флот выйдет в море завтра")).toBeHidden();
    await link(page, "Сегодняшний бой дня").tap();
    await expect(page.getByText("26 декабря")).toBeVisible();
  });

  test(`a fleet not fired at, left ${left} overnight, gives way to today's`, async ({ page }) => {
    await page.clock.install({ time: at("25T23:59") });
    await page.goto("daily/");
    await expect(page.getByText("25 декабря")).toBeVisible();
    await night(page);
    await expect(page.getByText("26 декабря")).toBeVisible();
  });
}

test("the menu follows a change of zone", async ({ freshPage }) => {
  const page = await freshPage({ timezoneId: undefined });
  const session = await page.context().newCDPSession(page);
  const moveTo = (timezoneId) => session.send("Emulation.setTimezoneOverride", { timezoneId });
  await moveTo("Asia/Vladivostok");
  await page.clock.install({ time: "2026-12-25T20:00Z" });
  await page.goto("./");
  await expect(tile(page)).toContainText("26 декабря");
  await moveTo("America/Los_Angeles");
  await page.clock.fastForward("01:00");
  await expect(tile(page)).toContainText("25 декабря");
});

test("a result from after midnight is still there after its review", async ({ page, resume }) => {
  await page.clock.install({ time: at("25T23:58") });
  await resume(nearlySunk("23:58"), "daily/");
  await fire(page, DECKS[0]);
  await page.clock.fastForward("05:00");
  await fire(page, DECKS[1]);
  await link(page, "Разбор боя").tap();
  await button(page, "Назад").tap();
  expect(await share(page)).toContain("25 декабря\n17 выстрелов");
});

const RETURNS = {
  "by the menu": async (page) => {
    await page.goto("./");
    await openDaily(page);
  },
  "by a reload": (page) => page.reload(),
  "to the open tab": (page) => show(page, "visible"),
};
for (const [how, comeBack] of Object.entries(RETURNS)) {
  test(`four days later, ${how}: today's fleet, with the old one on offer`, async ({
    page,
    resume,
  }) => {
    await page.clock.install({ time: at("25T12:00") });
    await resume(nearlySunk("12:00"), "daily/");
    await fire(page, DECKS[0]);
    await page.clock.setSystemTime(at("29T12:00"));
    await comeBack(page);
    await expect(page.getByText("29 декабря ·")).toBeVisible();
    await fire(page, "A1");

    await link(page, "Доиграть бой за 25 декабря").tap();
    await expect(page.getByText("25 декабря ·")).toBeVisible();
    await page.reload();
    await fire(page, DECKS[1]);
    await expect(page.getByText("25 декабря · серия: 1 день")).toBeVisible();
    await link(page, "Сегодняшний бой дня").tap();
    expect(await shotsAt(page)).toEqual(["A1"]);
  });
}

test("an attempt that midnight left alone gives way by the morning", async ({ page }) => {
  await page.clock.install({ time: at("25T23:40") });
  await page.goto(`daily/?day=${CHRISTMAS}`);
  await fire(page, "A1");
  await sleepUntil(page, at("26T00:05"));
  await expect(link(page, "Сегодняшний бой дня")).toBeVisible();
  expect(await shotsAt(page)).toEqual(["A1"]);
  await sleepUntil(page, at("26T09:30"));
  await expect(page.getByText("26 декабря ·")).toBeVisible();
  await expect(link(page, "Доиграть бой за 25 декабря")).toBeVisible();
});

test("an old day's result leads to today's, and Back to the old one", async ({ page, resume }) => {
  await page.clock.setFixedTime(at("25T13:00"));
  const fleet = "C3-C7 F5-F8 C10-E10 J5-J7 H7-H8";
  const shots = cellsOf(fleet).join(" ");
  const old = dailyGame({ id: 1, mode: { daily: 0 }, fleets: ["", fleet], shots });
  await resume({ ...PLAYED, "game/1": old }, "summary/?game=1");
  await link(page, "Сегодняшний бой дня").tap();
  await expect(page.getByText("22 выстрела", { exact: true })).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`game=${RESULT.id}$`));
  await page.goBack();
  await expect(page.getByText("17 выстрелов", { exact: true })).toBeVisible();
});

test("a streak holds for one who flies west", async ({ page, resume }) => {
  await page.clock.setFixedTime(at("25T12:00"));
  const days = [...RESULT_LEDGER.days, [CHRISTMAS + 1, { shots: 30, game: RESULT.id + 1 }]];
  await resume({ ...PLAYED, ledger: ledger({ days }) }, "daily/");
  await expect(page.getByText("25 декабря · 2 дня подряд")).toBeVisible();
});

for (const shots of [[], ["J1"]]) {
  test(`another phone's result takes the place of an attempt of ${shots.length} shots`, async ({
    page,
  }) => {
    await page.clock.setFixedTime(at("25T09:00"));
    await page.goto("daily/");
    await title(page).waitFor();
    await fire(page, ...shots);
    await page.goto("stats/");
    await importFile(page, envelope({ ledger: RESULT_LEDGER, games: [RESULT] }), "боёв: 1");
    await page.goto("./");
    await expect(tile(page)).toContainText("22 выстрела");
    await openDaily(page);
    await expect(page.getByText("22 выстрела", { exact: true })).toBeVisible();
    await page.goBack();
    await expect(link(page, "Итоги: 22 выстрела")).toBeVisible();
  });
}

test("a day whose game is gone still has no second attempt", async ({ page, resume }) => {
  await page.clock.setFixedTime(at("25T12:00"));
  await resume({ ledger: RESULT_LEDGER }, "daily/");
  await expect(page.getByText("Вы потопили этот флот за 22 выстрела")).toBeVisible();
});

test("a daily's review warns of the spoiler until its date has ended everywhere", async ({
  page,
  resume,
}) => {
  await page.clock.setFixedTime(at("25T12:00"));
  await resume(PLAYED, "daily/");
  await link(page, "Разбор боя").tap();
  for (const [time, warns] of [
    ["26T14:59", true],
    ["26T15:01", false],
  ]) {
    await page.clock.setFixedTime(at(time));
    await page.reload();
    expect((await share(page)).includes("виден флот дня")).toBe(warns);
  }
});
