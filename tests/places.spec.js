// Every place has an address and a way back, and Back, a reload and «Назад» agree.

import { expect, test } from "./support/fixtures.js";
import { shareSheet } from "./support/phone.js";
import {
  button,
  cell,
  fire,
  fleet,
  link,
  marked,
  radio,
  share,
  shotsAt,
  title,
  withFriend,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { FRIENDS, QUICK, game, storedGames, wonGame } from "./support/saves.js";

const BACKS = {
  Back: (page) => page.goBack(),
  "«Назад»": (page) => button(page, "Назад").tap(),
  "a reload and «Назад»": async (page) => {
    await page.reload();
    await button(page, "Назад").tap();
  },
};
const SERIES = wonGame({ mode: FRIENDS, series: [2, 1] });
const COSTLY = wonGame({ shots: "A1 B1 B2 A8 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6" });

test("the menu leads back to the last summary, and its series goes on", async ({
  page,
  resume,
}) => {
  await resume({ match: SERIES }, "./");
  await link(page, "Настройки").tap();
  await radio(page, "English").tap();
  await radio(page, "Русский").tap();
  await button(page, "Назад").tap();
  await link(page, /^Итоги прошлого боя/).tap();
  await expect(page.getByText("3 : 1")).toBeVisible();
  await page.goBack();
  await link(page, /^Итоги прошлого боя/).tap();
  await page.reload();
  await button(page, "Ещё раз").tap();
  await expect(button(page, "Я P1")).toBeVisible();
  const { series } = await page.evaluate(() => JSON.parse(localStorage["sea-battle/match"]).data);
  expect(series).toEqual([3, 1]);
});

test("any stored match's summary opens, and its rematch asks before it discards another", async ({
  page,
  resume,
}) => {
  const match = game({ mode: FRIENDS, shots: "A1" });
  await resume({ match, "game/5": { ...SERIES, id: 5 } }, "stats/");
  await link(page, /Победитель — P1/).tap();
  await link(page, "К результату боя").tap();
  await expect(page.getByText("3 : 1")).toBeVisible();
  await button(page, "Ещё раз").tap();
  await button(page, "Отмена").tap();
  await link(page, "Меню").tap();
  await button(page, "Продолжить").tap();
  await button(page, "Я P1").tap();
  expect(await shotsAt(page)).toEqual(["A1"]);

  await page.goto("summary/?game=5");
  await button(page, "Ещё раз").tap();
  await button(page, "Да, бросить бой").tap();
  await expect(button(page, "Я P1")).toBeVisible();
});

test("another device's summary says why it does not open", async ({ page }) => {
  await page.goto("summary/?game=5");
  await expect(page.getByRole("alert")).toContainText("Этого боя нет в истории");
});

test("a reload keeps the review's tab and shot", async ({ page, resume }) => {
  await resume({ match: COSTLY });
  await link(page, "Разбор боя").tap();
  await page.getByRole("radio").nth(1).tap();
  await page.getByRole("slider").fill("5");
  await button(page, "Следующий выстрел").tap();
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Выстрел 6 из 13");
  await page.goBack();
  await expect(title(page)).toHaveText("Победа!");
});

test("a slider that is worked hard keeps within Safari's changes of address", async ({
  page,
  resume,
}) => {
  await resume({ match: COSTLY });
  await link(page, "Каждый выстрел компьютера").tap();
  await page.getByRole("radio").nth(1).tap();
  const changes = await page.getByRole("slider").evaluate(async (slider) => {
    let changes = 0;
    const { replaceState } = history;
    history.replaceState = (...entry) => replaceState.apply(history, entry, (changes += 1));
    for (let step = 0; step <= 200; step += 1) {
      slider.value = step === 200 ? 13 : (step % 12) + 1;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return changes;
  });
  expect(changes).toBeLessThan(60);
  await expect(page).toHaveURL(/shot=13#/);
});

for (const [how, goBack] of Object.entries(BACKS)) {
  test(`${how} from «Попробовать снова» leads to the overview`, async ({ page, resume }) => {
    await resume({ match: COSTLY });
    await link(page, "Разбор боя").tap();
    await button(page, "Попробовать снова").first().tap();
    await expect(page.getByRole("status")).toContainText("Выстрел 3 из");
    await goBack(page);
    await expect(radio(page, "Итоги")).toBeChecked();
    await page.goForward();
    await cell(page, "C1").tap();
    await expect(page.getByRole("status")).toContainText("C1 вместо B2");
  });

  test(`${how} from a match leads to the same place in the statistics`, async ({
    page,
    resume,
  }) => {
    await resume(storedGames(25), "stats/");
    await radio(page, "Школьный").tap();
    await button(page, "Более ранние").tap();
    // The card above the list grows when the coach has finished.
    await expect(page.getByText("Считаем шансы…")).toHaveCount(0);
    const row = link(page, /Победа!/).last();
    await row.scrollIntoViewIfNeeded();
    const [address, { y }] = [await row.getAttribute("href"), await row.boundingBox()];
    await row.tap();
    await expect(title(page)).toHaveText("Разбор боя");
    await goBack(page);
    await expect(radio(page, "Школьный")).toBeChecked();
    await expect(row).toHaveAttribute("href", address);
    await expect.poll(async () => Math.abs((await row.boundingBox()).y - y)).toBeLessThan(2);
  });

  test(`${how} from the help leads to the match and its aim`, async ({ page, resume }) => {
    await resume({ match: game() });
    await cell(page, "C7").tap();
    await link(page, "Помощь").tap();
    await expect(title(page)).toHaveText("Помощь");
    await goBack(page);
    expect(await marked(page, /прицел/)).toEqual(["C7"]);
  });
}

test("a battle that is reloaded has no aim, so its first tap never fires", async ({
  page,
  resume,
}) => {
  await resume({ match: game() });
  await cell(page, "C7").tap();
  await page.reload();
  await cell(page, "C7").tap();
  expect([await shotsAt(page), await marked(page, /прицел/)]).toEqual([[], ["C7"]]);
});

test("a challenge whose sheet was cancelled keeps its fleet", async ({ page }) => {
  await page.addInitScript(shareSheet);
  await page.goto("challenge/");
  const draft = await fleet(page);
  await button(page, "Готово").tap();
  await button(page, "Отправить вызов").tap();
  await page.evaluate(() => window.sheet.cancel());
  await button(page, "Назад").tap();
  expect(await fleet(page)).toEqual(draft);
  await page.goto("./");
  await withFriend(page, "Вызов другу");
  expect(await fleet(page)).toEqual(draft);
});

test("Back and Forward lead to one's own sent challenge, even after the next", async ({ page }) => {
  await page.goto("challenge/");
  await button(page, "Готово").tap();
  const sent = await share(page, "Отправить вызов");
  await page.goBack();
  await button(page, "Готово").waitFor();
  await page.goForward();
  expect(await share(page, "Отправить вызов")).toBe(sent);

  await link(page, "Меню").tap();
  await withFriend(page, "Вызов другу");
  await button(page, "Случайно").tap();
  await page.evaluate(() => history.go(-3));
  expect(await share(page, "Отправить вызов")).toBe(sent);
});

test("a finished challenge opens on its result, after another too", async ({ page }) => {
  const first = "hunt/#c1vuI0vTLN54Y";
  const second = "hunt/#c1hlhDrR1maQcA";
  await page.goto(first);
  await fire(page, "A8", ...cellsOf(QUICK));
  await button(page, "Отправить результат").waitFor();
  await link(page, "Меню").tap();
  await link(page, /^Итоги прошлого боя.*Вызов друга/).tap();
  await button(page, "Отправить результат").waitFor();
  await page.goto(second);
  await fire(page, "A1");
  await page.goto(first);
  await expect(page.getByText("13 выстрелов", { exact: true })).toBeVisible();
  await page.goto(second);
  expect(await shotsAt(page)).toEqual(["A1"]);
});

test("a challenge's tab never plays the fleet that another tab has opened", async ({
  page,
  context,
}) => {
  await page.goto("hunt/#c1vuI0vTLN54Y");
  await title(page).waitFor();
  const other = await context.newPage();
  await other.goto("hunt/#c1hlhDrR1maQcA");
  await title(other).waitFor();
  await fire(page, "A1");
  expect(await marked(page, /попадание/)).toEqual(["A1"]);
  await fire(other, "B2");
  expect([await shotsAt(page), await shotsAt(other)]).toEqual([["A1"], ["B2"]]);
});
