// The trial of a layout, the advice, and its theme in training.

import { expect, test } from "./support/fixtures.js";
import { button, fleet, link, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { classicGame, customGame, lostGame, storedGames } from "./support/saves.js";

const MIDDLE = "C3-G3 C5-F5 C7-E7 H5-H7 F9-G9";
const ADVICE = "Самый короткий корабль обычно лучше ставить вдоль края";
const dialog = (page) => page.getByRole("dialog");
const offer = (page) => dialog(page).getByRole("img").getAttribute("aria-label");

test("a trial compares the layout, and offers another each time, which can be taken and undone", async ({
  page,
  resume,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message);
      post.call(this, message);
    };
  });
  await resume({ match: classicGame({ fleet: MIDDLE, placing: "p1" }) });
  const placed = await fleet(page);
  await button(page, "Испытать флот").tap();
  await expect(dialog(page)).toContainText(/держится в среднем 3\d выстрел.*случайный — 4\d/);
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /^Ваш\d+ \(\d+–\d+\)/,
    /^Случайный/,
    /^Новый4\d/,
  ]);
  await expect(dialog(page)).toContainText(/первая находка — (авианосец C3–G3|линкор C5–F5)/);
  await expect(dialog(page)).toContainText(`Ни один корабль не стоит вдоль края. ${ADVICE}`);

  const first = await offer(page);
  await button(page, "Другую").tap();
  await expect.poll(() => offer(page)).not.toBe(first);
  const ships = (await offer(page)).replaceAll("–", "-").replaceAll(",", "");
  await button(page, "Взять её").tap();
  await expect.poll(async () => (await fleet(page)).sort()).toEqual(cellsOf(ships).sort());

  await button(page, "Испытать флот").tap();
  await expect(dialog(page)).toContainText("Заметно лучше вашей расстановки найти не удалось");
  await page.keyboard.press("Escape");
  await button(page, "Отменить").tap();
  expect(await fleet(page)).toEqual(placed);
  expect(await page.evaluate(() => window.asked)).toEqual([]);
});

test("where the layout makes no difference it says so, and half a fleet has no trial", async ({
  page,
  resume,
}) => {
  await resume({ match: customGame({ rules: { fleet: "5x5:1" }, fleet: "C3", placing: "p1" }) });
  await button(page, "Испытать флот").tap();
  await expect(dialog(page)).toContainText("Расстановка здесь почти ничего не решает");
  await expect(button(page, "Взять её")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await button(page, "Очистить").tap();
  await expect(button(page, "Испытать флот")).toHaveCount(0);
});

test("the review, the statistics and the help give the same advice", async ({ page, resume }) => {
  // Of this fleet, the ships of four and of three lie along the edge, and the shortest does not.
  const flaw = "Вдоль края нет самого короткого корабля.";
  await resume({ match: lostGame(), ...storedGames(2) });
  await link(page, "Разбор боя").tap();
  await expect(page.getByText(`${flaw} ${ADVICE}`)).toBeVisible();
  await page.goto("stats/?fleet=quick");
  await expect(page.getByText(`(3 из 3). ${flaw} ${ADVICE}`)).toBeVisible();
  await page.goto("help/");
  await expect(page.getByText(ADVICE)).toBeVisible();
});

test("hiding opens with an example, its answers move the one figure, and a wrong one comes back", async ({
  page,
}) => {
  await page.clock.install({ time: "2026-12-25T12:00" });
  await page.goto("training/");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "0");
  await link(page, /^Как прятать/).tap();
  await expect(page.getByRole("listitem")).toHaveText([
    /Флот 1в среднем 4\d/,
    /Флот 2в среднем 3\d/,
  ]);
  await link(page, "К задачам").tap();

  const pictures = () => page.getByRole("img").evaluateAll((all) => all.map((it) => it.ariaLabel));
  const follows = (ships) => {
    const onEdge = ships
      .split(", ")
      .map((ship) => /^(A\d+–A|J\d+–J|\w1–\w1$|\w10–\w10)/.test(ship));
    return onEdge.at(-1) && onEdge.filter(Boolean).length <= 3;
  };
  let failed;
  for (const number of [1, 2, 3, 4, 5]) {
    await expect(title(page)).toHaveText(`Задача ${number} из 5`);
    const fleets = await pictures();
    failed ??= fleets;
    const pick = fleets.findIndex((ships) => follows(ships) === number > 1);
    await button(page, `Флот ${pick + 1}`).tap();
    await expect(page.locator(".chip")).toHaveText(number > 1 ? "верно" : "дольше держится другой");
    await button(page, /Дальше|К итогу/).tap();
  }
  await expect(page.getByText("4 из 5", { exact: true })).toBeVisible();
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "5");

  await page.clock.setFixedTime("2026-12-26T12:00");
  await page.goto("training/");
  await link(page, "Начать").tap();
  await expect.poll(pictures).toEqual(failed);
});
