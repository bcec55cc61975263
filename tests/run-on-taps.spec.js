// Taps that run on past a change of the screen do nothing that can't be undone, and deliberate ones are never slowed.

import { expect, test } from "./support/fixtures.js";
import { PAUSE_MS, SIDEWAYS, UPRIGHT, burst, stopTheClock, wait } from "./support/phone.js";
import { OWN, button, cell, link, marked, middleOf, shotsAt, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import {
  FRIENDS,
  QUICK,
  TABLE,
  cellsFired,
  envelope,
  game,
  settings,
  wonGame,
} from "./support/saves.js";

const GAPS = [100, 250, 400, 600];
const ONE_SHOT_LEFT = cellsOf(QUICK).slice(0, -1).join(" ");
/** Where a thumb rests, and where «Ещё раз» comes. */
const bottomStrip = async (page) => {
  const { width, height } = page.viewportSize();
  return { x: width / 2 - 90, y: height - 35 };
};

/** Where a board or another button comes to lie. */
async function leftPartOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width * 0.3, y: y + height / 2 };
}

const saved = (page) => page.evaluate(() => JSON.parse(localStorage["sea-battle/match"]).data);
const tap = (page, target) => burst(page, target, { taps: 1, gap: 0 });
const shoot = (page, name, gap = 150) => burst(page, cell(page, name), { taps: 2, gap });

async function expectNoShot(page, shots = []) {
  expect(await shotsAt(page)).toEqual(shots);
  await expect(button(page, "Увеличить ваше поле")).toHaveAttribute("aria-pressed", "false");
}

/** Taps a spot for so long, and a few times more. */
const keepTapping = (page, target, ms, gap) =>
  burst(page, target, { taps: Math.ceil(ms / gap) + 3, gap });

async function waitForMyTurn(page) {
  while ((await title(page).textContent()) !== "Ваш ход") await wait(page, 10);
}

/** Each starts from a save, on a settled screen whose clock is stopped. */
const CHANGES = {
  "the turn comes back to a player who hurries the computer": {
    stored: { match: game(), settings: settings({ pace: "normal" }) },
    async run(page, gap) {
      await shoot(page, "A8");
      const spot = await middleOf(cell(page, "F4"));
      while ((await title(page).textContent()) !== "Ваш ход")
        await burst(page, spot, { taps: 1, gap });
      await burst(page, spot, { taps: 3, gap });
      await expectNoShot(page, ["A8"]);
    },
  },
  "the boards swap back": {
    stored: { match: game() },
    async run(page, gap) {
      const spot = await middleOf(cell(page, "F6"));
      await tap(page, spot);
      await tap(page, button(page, "Увеличить ваше поле"));
      await burst(page, spot, { taps: 3, gap });
      expect(await shotsAt(page)).toEqual([]);
      await expect(button(page, "Увеличить ваше поле")).toHaveAttribute("aria-pressed", "false");
    },
  },
  "«Продолжить» opens the battle": {
    stored: { match: game() },
    path: "./",
    async run(page, gap) {
      const spot = await leftPartOf(button(page, "Продолжить"));
      await burst(page, spot, { taps: 1, gap });
      await title(page).filter({ hasText: "Ваш ход" }).waitFor();
      // Each tap is checked, as a second swap of the boards would hide the first.
      for (let left = 2; left > 0; left -= 1) {
        await burst(page, spot, { taps: 1, gap });
        await expectNoShot(page);
      }
    },
  },
  "«Против компьютера» opens the placement": {
    stored: {},
    path: "./",
    async run(page, gap) {
      await burst(page, await leftPartOf(button(page, "Против компьютера")), { taps: 4, gap });
      await expect(title(page)).toHaveText("Расстановка");
      expect(await marked(page, /выбран/, OWN)).toEqual([]);
    },
  },
  "«Бой дня» opens its battle": {
    stored: {},
    path: "calendar/",
    async run(page, gap) {
      await burst(page, link(page, "В бой"), { taps: 3, gap });
      expect(await marked(page, /мимо|попадание/)).toEqual([]);
    },
  },
  "«Начать заново» asks": {
    stored: { match: game({ shots: "A1" }) },
    path: "./",
    async run(page, gap) {
      await burst(page, button(page, "Начать заново"), { taps: 3, gap });
      await expect(page.getByRole("dialog")).toBeVisible();
    },
  },
  "the question closes": {
    stored: { match: game({ shots: "A1" }) },
    path: "./",
    async run(page, gap) {
      await tap(page, button(page, "Начать заново"));
      await wait(page, PAUSE_MS);
      const before = await page.evaluate(() => localStorage["sea-battle/settings"]);
      await burst(page, button(page, "Да, бросить бой"), { taps: 3, gap });
      await expect(page.getByRole("dialog")).toHaveCount(0);
      expect(await page.evaluate(() => localStorage["sea-battle/settings"])).toBe(before);
      expect(await saved(page)).toBeNull();
    },
  },
  "the turn passes on the table": {
    stored: { match: game({ mode: TABLE }) },
    async run(page, gap) {
      await keepTapping(page, cell(page, "F4"), 2500, gap);
      await expect(title(page)).toHaveText("Стреляет P2");
      await expectNoShot(page);
    },
  },
  "«Я P1» lifts the cover": {
    stored: { match: game({ mode: FRIENDS }) },
    async run(page, gap) {
      await burst(page, button(page, "Я P1"), { taps: 3, gap });
      await expectNoShot(page);
    },
  },
  "the cover comes, under a finger on its button's spot": {
    stored: { match: game({ mode: FRIENDS }) },
    async run(page, gap) {
      const spot = await middleOf(button(page, "Я P1"));
      await tap(page, spot);
      await wait(page, PAUSE_MS);
      await shoot(page, "F4");
      await keepTapping(page, spot, 2000, gap);
      await expect(button(page, "Я P2")).toBeVisible();
    },
  },
  "the summary comes": {
    stored: { match: game({ shots: ONE_SHOT_LEFT }) },
    async run(page, gap) {
      await shoot(page, "E6");
      await keepTapping(page, await bottomStrip(page), 3000, gap);
      await expect(button(page, "Ещё раз")).toBeVisible();
    },
  },
  "«Ещё раз» opens the placement": {
    stored: { match: wonGame() },
    async run(page, gap) {
      await button(page, "Ещё раз").waitFor();
      const spot = await leftPartOf(button(page, "Ещё раз"));
      await tap(page, spot);
      await wait(page, gap);
      await burst(page, spot, { taps: 3, gap });
      expect((await saved(page)).placing).toBe("p1");
    },
  },
  "«Попробовать снова» opens the board": {
    stored: { match: wonGame({ shots: "A1 B1 B2 A8 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6" }) },
    async prepare(page) {
      await link(page, "Разбор боя").tap();
      await button(page, "Попробовать снова").first().scrollIntoViewIfNeeded();
    },
    async run(page, gap) {
      await burst(page, button(page, "Попробовать снова").first(), { taps: 3, gap });
      await expect(page.getByRole("status")).toContainText("Выстрел 3 из");
      expect(await marked(page, /прицел|%|, корабль,/)).toEqual([]);
    },
  },
  "a saved layout is deleted": {
    stored: {
      match: game({ placing: "p1" }),
      layouts: ["A8-D8", "E8-H8", "E7-H7"].map((ship) => [
        "",
        "quick",
        "apart",
        `${ship} F1-H1 A1-A3 D4-D5`,
      ]),
    },
    async prepare(page) {
      await button(page, "Избранное").tap();
      await button(page, "Расстановка 3").waitFor();
    },
    async run(page, gap) {
      await burst(page, button(page, "Удалить: Расстановка 1"), { taps: 2, gap });
      await expect(button(page, /^Расстановка \d/)).toHaveCount(2);
    },
  },
  "a notice gives way to the next": {
    stored: { match: "damaged", hunt: '{"sea_battle":9}' },
    path: "./",
    async run(page, gap) {
      await burst(page, button(page, "Закрыть"), { taps: 2, gap });
      await expect(page.getByRole("alert")).toBeVisible();
    },
  },
};

test.beforeEach(({ page }) => page.clock.install());

async function settle(page, resume, { stored, path, prepare }) {
  await page.clock.resume();
  await resume(stored, path);
  await title(page).waitFor();
  await prepare?.(page);
  await stopTheClock(page);
}

for (const [held, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test.describe(held, () => {
    test.use({ viewport });

    for (const [name, change] of Object.entries(CHANGES)) {
      test(`a burst does no harm once ${name}`, async ({ page, resume }) => {
        for (const gap of GAPS) {
          await settle(page, resume, change);
          await test.step(`${gap} ms apart`, () => change.run(page, gap));
        }
      });
    }

    test("a double tap that was on its way as the turn came back fires nothing", async ({
      page,
      resume,
    }) => {
      await settle(page, resume, { stored: { match: game() } });
      await shoot(page, "A8", 0);
      await waitForMyTurn(page);
      await wait(page, 110);
      await shoot(page, "F4", 170);
      await expectNoShot(page, ["A8"]);
    });

    test("a deliberate player is never slowed", async ({ page, resume }) => {
      await settle(page, resume, { stored: { match: game({ placing: "p1" }) } });
      await burst(page, button(page, "В бой"), { taps: 1, gap: 150 });
      for (const name of ["A1", "B1", "C1", "A8"]) await shoot(page, name);
      await waitForMyTurn(page);
      await wait(page, 300);
      await shoot(page, "D1");
      expect(await shotsAt(page)).toEqual(["A1", "B1", "C1", "D1", "A8"]);
    });
  });
}

test("the spot of a run takes taps again after a pause", async ({ page, resume }) => {
  await settle(page, resume, { stored: { match: game({ mode: TABLE }) } });
  await keepTapping(page, cell(page, "F4"), 2000, 250);
  await wait(page, 500);
  await shoot(page, "F4");
  expect(cellsFired((await saved(page)).shots)).toEqual(["F4", "F4"]);
});

test("a deliberate tap on the small board enlarges it", async ({ page, resume }) => {
  await settle(page, resume, { stored: { match: game() }, path: "./" });
  await burst(page, button(page, "Продолжить"), { taps: 1, gap: PAUSE_MS });
  await tap(page, cell(page, "D4", OWN));
  await expect(button(page, "Увеличить ваше поле")).toHaveAttribute("aria-pressed", "true");
});

test("a finger that wanders over the bottom strip leaves the summary up", async ({
  page,
  resume,
}) => {
  await settle(page, resume, { stored: { match: game({ shots: ONE_SHOT_LEFT }) } });
  await shoot(page, "E6");
  for (let step = 0; step < 10; step += 1)
    await burst(page, { x: 30 + ((step * 130) % 330), y: 810 }, { taps: 1, gap: 500 });
  await expect(button(page, "Ещё раз")).toBeVisible();
});

test("a notice that moves the board takes no shot with it", async ({ page, context, resume }) => {
  await settle(page, resume, { stored: { match: game() } });
  const spot = await middleOf(cell(page, "F4"));
  const other = await context.newPage();
  await other.goto("help/");
  await other.evaluate((text) => localStorage.setItem("sea-battle/hunt", text), envelope("cut"));
  await expect(page.getByRole("alert")).toBeVisible();
  await burst(page, spot, { taps: 2, gap: 150 });
  await expectNoShot(page);
});

test("a second tap on «Огонь» hurries the computer", async ({ page, resume }) => {
  await settle(page, resume, { stored: { match: game(), settings: settings({ pace: "slow" }) } });
  await tap(page, cell(page, "A8"));
  await burst(page, button(page, "Огонь"), { taps: 2, gap: 200 });
  await expect.poll(() => shotsAt(page, OWN)).not.toEqual([]);
});
