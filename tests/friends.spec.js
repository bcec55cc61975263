// Two players on one phone.

import { expect, test } from "./support/fixtures.js";
import { show } from "./support/phone.js";
import {
  OWN,
  button,
  cell,
  chooseRules,
  fire,
  fleet,
  link,
  marked,
  title,
  toggle,
} from "./support/player.js";
import { allCells } from "./support/referee.js";
import { FRIENDS, TABLE, game, ownFleet, wonGame } from "./support/saves.js";

async function expectCover(page, name) {
  await expect(button(page, `Я ${name}`)).toBeVisible();
  await expect(page.getByRole("grid", { includeHidden: true })).toHaveCount(0);
  const markup = await page.evaluate(() => document.body.innerHTML.replace(/ d="[^"]*"/g, ""));
  expect(markup).not.toMatch(/\b[A-J]\d+\b|линкор|--column/);
}

/** Places both fleets as dealt, and returns them. */
async function place(page, second = "P2") {
  await button(page, "Вдвоём на одном телефоне").tap();
  const fleets = [await fleet(page)];
  await button(page, "В бой").tap();
  await expectCover(page, second);
  await button(page, `Я ${second}`).tap();
  fleets.push(await fleet(page));
  await button(page, "В бой").tap();
  return fleets;
}

const waterIn = (ships) => allCells(8).find((name) => !ships.includes(name));

test("a whole match, with the cover at every change of turn, and a rematch", async ({ page }) => {
  await page.goto("./");
  await chooseRules(page, "Быстрый");
  const [first, second] = await place(page);
  await expectCover(page, "P1");
  await button(page, "Я P1").tap();
  expect(await fleet(page)).toEqual(first);
  await fire(page, second[0], waterIn(second));
  await expect(cell(page, waterIn(second))).toHaveAccessibleName(/мимо/);

  await expectCover(page, "P2");
  await button(page, "Я P2").tap();
  await expect(page.getByRole("group", { name: "Последний ход противника" })).toHaveText(
    `P1: ${second[0]}, попадание; ${waterIn(second)}, мимо`,
  );
  await fire(page, ...first);
  await expect(page.getByText("0 : 1")).toBeVisible();
  await expect(title(page)).toHaveText("Победитель — P2");

  await button(page, "Ещё раз").tap();
  await expectCover(page, "P1");
  await button(page, "Я P1").tap();
  const again = await fleet(page);
  await button(page, "В бой").tap();
  await button(page, "Я P2").tap();
  await button(page, "В бой").tap();
  await button(page, "Я P2").tap();
  await fire(page, ...again);
  await expect(page.getByText("0 : 2")).toBeVisible();
});

test("the cover has the colour of the player that it waits for", async ({ page, resume }) => {
  const colours = [];
  for (const [shots, name] of [
    ["", "P1"],
    ["A8", "P2"],
  ]) {
    await resume({ match: game({ mode: FRIENDS, shots }) });
    const colour = (part) => part.evaluate((one) => getComputedStyle(one).backgroundColor);
    await button(page, `Я ${name}`).waitFor();
    const cover = await colour(page.getByRole("main"));
    await button(page, `Я ${name}`).tap();
    await cell(page, "A1").waitFor();
    expect(await colour(title(page).locator(".."))).toBe(cover);
    colours.push(cover);
  }
  expect(colours[0]).not.toBe(colours[1]);
});

test("stray taps, Back, Forward and a reload leave the cover down", async ({ page, resume }) => {
  await page.clock.install();
  await resume({ match: game({ mode: FRIENDS }) }, "./");
  await button(page, "Продолжить").tap();
  const { x, y } = await button(page, "Я P1").boundingBox();
  await button(page, "Я P1").tap();
  await page.clock.pauseAt(Date.now() + 60_000);
  await fire(page, "A8");
  await page.clock.runFor(1200);
  for (let tap = 0; tap < 6; tap += 1) {
    await page.touchscreen.tap(x + 40, y + 20);
    await page.clock.runFor(300);
  }
  await page.clock.resume();
  await expectCover(page, "P2");
  await page.goBack();
  await page.goForward();
  await expectCover(page, "P2");
  await button(page, "Я P2").tap();
  await page.reload();
  await expectCover(page, "P2");
});

test("leaving the screen as the turn ends still brings the cover", async ({ page, resume }) => {
  await page.clock.install();
  await resume({ match: game({ mode: FRIENDS, names: ["Саша", "Саша"] }) });
  await button(page, "Я Саша 1").tap();
  await page.clock.pauseAt(Date.now() + 60_000);
  await fire(page, "A1", "B1", "A8");
  await link(page, "Меню").tap();
  await button(page, "Продолжить").tap();
  await expectCover(page, "Саша 2");
  await page.clock.resume();
  await button(page, "Я Саша 2").tap();
  await expect(page.getByText("Теперь стреляет Саша 2")).toBeVisible();
  await expect(page.getByRole("group")).toHaveText("Саша 1: A1, B1, попадание; A8, мимо");
});

test("on the table too, a rematch begins under the cover", async ({ page, resume }) => {
  await resume({ match: wonGame({ mode: TABLE }) });
  await button(page, "Ещё раз").tap();
  await expectCover(page, "P1");
});

const ABSENCES = {
  "the menu": async (page) => {
    await link(page, "Меню").tap();
    await button(page, "Продолжить").tap();
  },
  "the help": async (page) => {
    await link(page, "Помощь").tap();
    await button(page, "Назад").tap();
  },
  "a locked phone": async (page) => {
    await show(page, "hidden");
    await expectCover(page, "P1");
    await show(page, "visible");
  },
};
for (const [absence, leaveAndReturn] of Object.entries(ABSENCES)) {
  test(`after ${absence}, the cover comes before any fleet`, async ({ page, resume }) => {
    for (const placing of ["p1", null]) {
      await resume({ match: game({ mode: FRIENDS, placing }) });
      await button(page, "Я P1").tap();
      await fleet(page);
      await page.evaluate(() => {
        const note = ({ addedNodes }) =>
          (window.wasShown ||= [...addedNodes].some((node) => node.querySelector?.("[role=grid]")));
        new MutationObserver((changes) => changes.forEach(note)).observe(document.body, {
          childList: true,
          subtree: true,
        });
      });
      await leaveAndReturn(page);
      await expectCover(page, "P1");
      expect(await page.evaluate(() => window.wasShown)).toBe(false);
    }
  });
}

test("names stay text, stop at 20 characters and fit the smallest screen", async ({
  page,
  resume,
}) => {
  const [markup, family] = ["<img src=x>&amp;", "👨‍👩‍👧"];
  await page.setViewportSize({ width: 320, height: 568 });
  await resume({ settings: ownFleet("10x10:2,1") }, "./");
  const long = family + "Ш".repeat(19);
  await button(page, "Вдвоём на одном телефоне").tap();
  await page.getByRole("textbox", { name: "Имя P1" }).fill(markup);
  await expect(title(page)).toHaveText(`Расстановка: ${markup}`);
  await button(page, "В бой").tap();
  await button(page, "Я P2").tap();
  await page.getByRole("textbox", { name: "Имя P2" }).fill(family + "Ш".repeat(30));
  await page.reload();
  await expect(button(page, `Я ${long}`)).toBeInViewport({ ratio: 1 });
  await button(page, `Я ${long}`).tap();
  const decks = await fleet(page);
  await button(page, "В бой").tap();
  await button(page, `Я ${markup}`).tap();
  await fire(page, ...decks);
  await expect(page.getByText(`Счёт серии: ${markup} — ${long}`)).toBeInViewport({ ratio: 1 });
  await expect(title(page)).toHaveText(`Победитель — ${markup}`);
});

test("on the table no fleet is shown, no cover comes, and the turn is plain", async ({ page }) => {
  const onTable = toggle(page, "Телефон лежит на столе");
  await page.goto("./");
  await chooseRules(page, "Быстрый");
  await button(page, "Вдвоём на одном телефоне").tap();
  await expect(onTable).not.toBeChecked();
  await onTable.tap();
  await link(page, "Меню").tap();
  await button(page, "Начать заново").tap();
  await button(page, "Да, бросить бой").tap();
  // The choice is remembered.
  const [first, second] = await place(page);
  const ink = () =>
    title(page).evaluate((one) => getComputedStyle(one.parentElement).backgroundColor);
  await expect(title(page)).toHaveText("Стреляет P1");
  const firstInk = await ink();
  expect(await marked(page, /корабль|вода/, OWN)).toEqual([]);
  await fire(page, waterIn(second));
  await expect(title(page)).toHaveText("Стреляет P2");
  expect(await ink()).not.toBe(firstInk);
  expect(await marked(page, /корабль|вода/, OWN)).toEqual([]);

  await link(page, "Меню").tap();
  await expect(onTable).toBeHidden();
  await button(page, "Продолжить").tap();
  await fire(page, ...first);
  await expect(title(page)).toHaveText("Победитель — P2");
});

test("both friends get a review, with a note on the odds", async ({ page, resume }) => {
  await resume({ match: wonGame({ mode: FRIENDS }) });
  await link(page, "Разбор боя").tap();
  await expect(page.getByRole("meter", { name: "Мастерство" })).toHaveCount(2);
  await expect(page.getByText("будто флот расставлен случайно")).toBeVisible();
});
