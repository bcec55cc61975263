// Nothing is lost: not to a reload, a bad save, a full disk, another tab or a crash.

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  cell,
  fire,
  fleet,
  isMyTurn,
  link,
  read,
  rulesLine,
  shotsAt,
  title,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { QUICK, against, envelope, game, settings, wonGame } from "./support/saves.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const savedMatch = async (page) => JSON.parse((await stored(page))["sea-battle/match"]).data;
const ONE_SHOT_LEFT = cellsOf(QUICK).slice(0, -1).join(" ");

test("a reload resumes each phase, and never deals the enemy anew", async ({ page, resume }) => {
  await resume({}, "./");
  await button(page, "Против компьютера").tap();
  await button(page, "Случайно").tap();
  const [placed, { fleets }] = [await fleet(page), await savedMatch(page)];
  await page.reload();
  expect(await fleet(page)).toEqual(placed);
  await button(page, "В бой").tap();
  await fire(page, "C3");
  await page.reload();
  expect(await shotsAt(page)).toEqual(["C3"]);
  expect((await savedMatch(page)).fleets).toEqual(fleets);
});

test("a tab killed in the computer's turn resumes with the same shots", async ({
  page,
  context,
  resume,
}) => {
  const match = game({ mode: against("admiral"), shots: "A8 A1 B1" });
  await resume({ match });
  await isMyTurn(page);
  const undisturbed = await read(page, OWN);

  await resume({ match, settings: settings({ pace: "normal" }) });
  await expect(cell(page, "C1", OWN)).toHaveAccessibleName("C1, попадание");
  await page.close();
  const next = await context.newPage();
  await next.goto("play/");
  await isMyTurn(next);
  expect(await read(next, OWN)).toEqual(undisturbed);
});

for (const [kind, text, notice] of [
  ["cut", envelope(game()).slice(0, 90), "повреждено"],
  ["illegal", envelope(game({ shots: "A1 A1" })), "повреждено"],
  ["crowded", envelope(game()).replace('"quick"', '"5x5:5,5,5,1"'), "флот не помещается на поле"],
  ["newer", '{"sea_battle":99,"data":"of any shape"}', "более новой версии"],
]) {
  test(`a ${kind} save is set aside untouched, and the rest opens`, async ({ page, resume }) => {
    await resume({ match: text, "game/7": wonGame({ id: 7 }) }, "./");
    await expect(page.getByRole("alert")).toContainText(notice);
    await expect(rulesLine(page)).toContainText("Быстрый");
    await button(page, "Против компьютера").tap();
    await button(page, "В бой").tap();
    expect(Object.values(await stored(page))).toContain(text);
    await page.goto("stats/");
    await expect(link(page, /Победа!/)).toBeVisible();
    await page.goto("settings/");
    await expect(button(page, "Скачать отложенные сохранения")).toBeVisible();
  });
}

const BROKEN_STORAGE = {
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (;;) localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
      } catch {
        // Go on with smaller pieces.
      }
    }
  },
  forbidden: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${kind}, the game says so and plays on`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("./");
    await button(page, "Вдвоём на одном телефоне").tap();
    await expect(page.getByRole("alert")).toContainText("Игра не сохраняется");
    await button(page, "В бой").tap();
    await button(page, "Я P2").tap();
    const decks = await fleet(page);
    await button(page, "В бой").tap();
    await button(page, "Я P1").tap();
    await fire(page, ...decks);
    await link(page, "Разбор боя").tap();
    await expect(page.getByRole("meter", { name: "Удача" })).toBeVisible();
  });
}

test("two tabs follow each other's moves", async ({ page, context, resume }) => {
  await resume({ match: game() });
  const other = await context.newPage();
  await other.goto("play/");
  await fire(page, "A1");
  await expect(cell(other, "A1")).toHaveAccessibleName("A1, попадание");
  await fire(other, "B1");
  await expect.poll(() => shotsAt(page)).toEqual(["A1", "B1"]);
});

test("a tab that slept through the other's moves overwrites none", async ({
  page,
  context,
  resume,
}) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  const hunt = game({ id: 9, mode: "challenge", fleets: ["", QUICK], shots: ONE_SHOT_LEFT });
  await resume({ match: game({ shots: ONE_SHOT_LEFT }), hunt });
  await cell(page, "A8").tap();
  const other = await context.newPage();
  await other.goto("play/");
  await fire(other, "E6");
  await expect(other.getByText("Ваш лучший результат")).toBeVisible();

  await page.bringToFront();
  await cell(page, "A8").tap();
  await expect(title(page)).toHaveText("Победа!");
  await expect(page.getByRole("alert")).toContainText("Бой изменился в другой вкладке");
  await link(page, "Меню").tap();
  await link(page, /^Вызов друга/).tap();
  await fire(page, "E6");
  await other.goto("stats/");
  await expect(other.getByRole("row", { name: "Юнга" }).getByRole("cell")).toHaveText([
    "1",
    "0",
    "12",
    "—",
  ]);
  await expect(link(other, /12 выстрелов/)).toHaveCount(2);
});

test.describe(() => {
  test.use({ expectedErrors: /no random numbers|unreachable/ });

  test("a panic shows a message and the way back to the match", async ({ page, resume }) => {
    await resume({ match: game({ placing: "p1" }) });
    await title(page).waitFor();
    await page.evaluate(() => (crypto.getRandomValues = undefined));
    await button(page, "Случайно").tap();
    await expect(page.getByRole("alert")).toContainText("Игра дала сбой");
    await link(page, /Вернуться к игре/).tap();
    await button(page, "Продолжить").tap();
    expect(await fleet(page)).toEqual(expect.arrayContaining(cellsOf(QUICK)));
  });
});
