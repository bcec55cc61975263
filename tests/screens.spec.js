// Every screen fits every phone, and passes axe-core in both themes.

import { WITH_MOTION, expect, test } from "./support/fixtures.js";
import { violationsOn } from "./support/legibility.js";
import { ENEMY, OWN, button, cell, grid, link, radio, rulesLine, title } from "./support/player.js";
import {
  CHRISTMAS_FLEET,
  FIRST_WIN,
  FRIENDS,
  PAPER,
  VOYAGE,
  classicGame,
  customGame,
  dailyGame,
  firstBattle,
  game,
  lostGame,
  paperGame,
  sailed,
  wonGame,
} from "./support/saves.js";
import { cellsOf } from "./support/referee.js";
import { SMALL, TEN, aim, salvoGame } from "./support/salvos.js";

const VIEWPORTS = [
  [320, 568],
  [375, 553],
  [360, 640],
  [390, 844],
  [844, 390],
  [800, 1280],
  [1280, 800],
];
const NOTEBOOK = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5";
const LONG_TURN = "J10 A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 J10";
const TEN_CARRIERS = {
  rules: { fleet: "10x10:5,5,5,5,5,5,5,5,5,5", spacing: "touching" },
  fleet: Array.from({ length: 10 }, (_, row) => `A${row + 1}-E${row + 1}`).join(" "),
};

/** What scrolls, what leaves the screen, and which cells lie under something else. */
function faults(page) {
  return page.evaluate(() => {
    const found = [];
    const { scrollHeight, scrollWidth } = document.documentElement;
    if (scrollHeight > innerHeight || scrollWidth > innerWidth) found.push("the page scrolls");
    const parts = document.querySelectorAll(
      "main :is([role=gridcell], [role=img], button, a, input, h1, h2)",
    );
    for (const part of [...parts].filter((one) => one.checkVisibility())) {
      const { left, top, right, bottom, width } = part.getBoundingClientRect();
      const name = part.ariaLabel ?? part.textContent;
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
        found.push(`${name} is cut off`);
      const inset = width / 4;
      const corners = [
        [left + inset, top + inset],
        [right - inset, bottom - inset],
      ];
      if (
        part.role === "gridcell" &&
        corners.some(([x, y]) => document.elementFromPoint(x, y) !== part)
      ) {
        found.push(`${name} is covered`);
      }
    }
    return found;
  });
}

const cellSize = async (page, board) => (await cell(page, "A1", board).boundingBox()).width;

for (const [width, height] of VIEWPORTS) {
  test(`placement, handover, battle and replay fit ${width}×${height}`, async ({
    page,
    resume,
  }) => {
    const least = width === 360 ? 32 : 26;
    await page.setViewportSize({ width, height });
    await resume({ match: classicGame({ placing: "p1" }) });
    await cell(page, "A1", OWN).tap();
    expect(await faults(page)).toEqual([]);
    expect(await cellSize(page, OWN)).toBeGreaterThanOrEqual(least);
    await resume({
      match: game({ rules: { fleet: "notebook" }, fleet: NOTEBOOK, mode: FRIENDS, placing: "p1" }),
    });
    await button(page, "Я P1").tap();
    await button(page, "Очистить").tap();
    expect(await faults(page)).toEqual([]);
    expect(await cellSize(page, OWN)).toBeGreaterThanOrEqual(least);

    const names = ["Ш".repeat(20), "Щ".repeat(20)];
    await resume({
      match: game({
        rules: { fleet: "notebook" },
        fleet: NOTEBOOK,
        mode: FRIENDS,
        names,
        shots: LONG_TURN,
      }),
    });
    await title(page).waitFor();
    expect(await faults(page)).toEqual([]);
    await button(page, `Я ${names[0]}`).tap();
    await cell(page, "E9").tap();
    expect(await faults(page)).toEqual([]);
    expect(await cellSize(page, ENEMY)).toBeGreaterThanOrEqual(least);
    if (width >= 800 && height >= 800) {
      expect(await cellSize(page, OWN)).toBeCloseTo(await cellSize(page, ENEMY), 1);
    } else {
      expect(await cellSize(page, OWN)).toBeLessThan(await cellSize(page, ENEMY));
      await button(page, "Увеличить ваше поле").tap();
      expect(await faults(page)).toEqual([]);
    }
    expect(await cellSize(page, OWN)).toBeGreaterThanOrEqual(least);

    await resume({ match: salvoGame([], TEN) });
    const report = button(page, "Огонь").locator("..");
    const places = () => Promise.all([report, grid(page, ENEMY)].map((one) => one.boundingBox()));
    const beforeAiming = await places();
    await aim(page, "A10 B10 C10 D10 E10 F10 G10 H10 I10 J10");
    expect(await faults(page)).toEqual([]);
    expect(await places()).toEqual(beforeAiming);
    const list = page.getByText("A10 B10");
    expect(await list.evaluate((one) => one.scrollHeight - one.clientHeight)).toBeLessThan(3);

    for (const path of ["daily/", "practice/?day=1"]) {
      await page.goto(path);
      await grid(page, ENEMY).waitFor();
      expect(await faults(page)).toEqual([]);
    }

    await resume({ voyage: firstBattle() }, VOYAGE);
    await cell(page, "B2").tap();
    expect(await faults(page)).toEqual([]);
    await resume({ ledger: sailed(23) }, "voyage/?battle=24");
    for (const board of [OWN, ENEMY]) {
      await button(page, "В бой").press("Enter");
      await grid(page, board).waitFor();
      await expect.poll(() => faults(page)).toEqual([]);
    }

    await resume({ paper: paperGame({ shots: "A8=o, G7=x H8=o, B8=o, F6" }) }, PAPER);
    await button(page, "Убил").waitFor();
    await expect.poll(() => faults(page)).toEqual([]);
    await page.goto("analysis/");
    await radio(page, "Оценить").tap();
    await cell(page, "A1").tap();
    expect(await faults(page)).toEqual([]);
    expect(await cellSize(page, ENEMY)).toBeGreaterThanOrEqual(least);

    await resume({ match: wonGame({ shots: "A1 B1 B2 A8 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6" }) });
    await link(page, "Каждый выстрел компьютера").tap();
    await page.getByRole("slider").fill("1");
    expect(await faults(page)).toEqual([]);
    await radio(page, "Итоги").tap();
    await button(page, "Попробовать снова").first().tap();
    await button(page, "Обозначения").waitFor();
    // The spot of that tap takes no other for a moment.
    await expect.poll(() => faults(page)).toEqual([]);

    await page.goto("training/?set=1");
    await grid(page, ENEMY).waitFor();
    expect(await faults(page)).toEqual([]);
  });
}

test("the smallest board, the longest fleet and its editor fit every phone", async ({
  page,
  resume,
}) => {
  for (const custom of [{}, TEN_CARRIERS]) {
    for (const placing of ["p1", null]) {
      await resume({ match: customGame({ ...custom, placing }) });
      await cell(page, "B1", placing ? OWN : ENEMY).tap();
      for (const [width, height] of VIEWPORTS) {
        await page.setViewportSize({ width, height });
        expect(await faults(page), `${width}×${height}`).toEqual([]);
      }
    }
  }
  await resume({}, "rules/");
  for (const [width, height] of VIEWPORTS) {
    await page.setViewportSize({ width, height });
    await page.locator(".fleet-editor").evaluate((one) => one.scrollIntoView({ block: "center" }));
    for (const part of [page.getByRole("img"), ...(await page.getByRole("group").all())])
      await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 1 });
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing on any screen: ${colorScheme}`, async ({ page, resume }) => {
    test.slow();
    const check = async () => {
      await title(page).waitFor();
      const violations = await violationsOn(page);
      expect(violations.map(({ id, nodes }) => [page.url(), id, nodes[0].html])).toEqual([]);
    };
    const games = { "game/1": wonGame({ id: 1 }), "game/2": wonGame({ id: 2 }) };
    await page.emulateMedia({ colorScheme });
    await resume({ ...games, match: "damaged" }, "./");
    await check();
    await rulesLine(page).tap();
    for (let ships = 0; ships < 4; ships += 1)
      await button(page, "Добавить корабль в 5 клеток").tap();
    await button(page, "Ставить вплотную").waitFor();
    await check();
    for (const path of [
      "help/",
      "settings/",
      "stats/",
      "daily/",
      "calendar/",
      "practice/?day=1",
      "review/#cut",
      "training/",
      "paper/",
      "voyage/",
      "voyage/?battle=1",
      "rank/",
      "friends/",
      "online/?find=1",
      "challenge/",
    ]) {
      await page.goto(path);
      await check();
    }
    await button(page, "Готово").tap();
    await button(page, "Отправить вызов").waitFor();
    await check();

    for (const [path, text] of [
      ["training/?theme=search", "Лучше было"],
      ["training/?set=1&theme=hiding", "Какой флот"],
      ["analysis/", "Лучший выстрел"],
    ]) {
      await page.goto(path);
      await page.getByText(text).waitFor();
      await check();
    }
    await resume({ paper: paperGame({ shots: "A8=o, G7=x H8=o, B8=o, F6" }) }, PAPER);
    await button(page, "Ранил").tap({ trial: true });
    await check();
    await button(page, "Ранил").tap();
    await button(page, "Ответить иначе").tap({ trial: true });
    await check();

    await resume({ voyage: firstBattle() }, VOYAGE);
    await cell(page, "B2").tap();
    await check();
    await resume({ voyage: firstBattle({ shots: FIRST_WIN }) }, VOYAGE);
    await link(page, "Вперёд: бой 2").tap({ trial: true });
    await check();
    await resume(
      { daily: dailyGame({ shots: cellsOf(CHRISTMAS_FLEET).join(" ") }) },
      `summary/?game=${dailyGame().id}`,
    );
    await page.getByText("Выстрелов на этот флот").waitFor();
    await check();
    await resume({ ledger: sailed(16) }, "voyage/?battle=17");
    await check();
    await button(page, "В бой").tap();
    await button(page, /разведка и задания/).tap();
    await button(page, "Закрыть").tap({ trial: true });
    await check();
    for (const path of ["voyage/", "rank/"]) {
      await page.goto(path);
      await check();
    }

    await resume({ match: lostGame() });
    await button(page, "Ещё раз").waitFor();
    await check();
    await resume({ ...games, match: game({ mode: FRIENDS, placing: "p2" }) });
    await button(page, "Я P2").tap();
    await button(page, "Избранное").tap();
    await button(page, "Сохранить текущую").tap();
    await check();
    await button(page, "Закрыть").tap();
    await button(page, "Испытать флот").tap();
    await page.getByRole("listitem").first().waitFor();
    await button(page, "Закрыть").tap({ trial: true });
    await check();
    await button(page, "Закрыть").tap();
    await button(page, "Очистить").tap();
    await check();

    await resume({ match: game({ mode: FRIENDS, shots: "D6 E6 A1 A8" }) });
    await button(page, "Я P2").tap({ trial: true });
    await check();
    await button(page, "Я P2").tap();
    await cell(page, "C3").tap();
    await check();
    await link(page, "Меню").tap();
    await check();
    await button(page, "Начать заново").tap();
    await check();

    await resume({ match: salvoGame(["A3 B3 E5", "F1"], SMALL) });
    await aim(page, "A1 B1 C1 D1");
    await check();
    await button(page, "Огонь").tap();
    await link(page, "Разбор боя").tap();
    await radio(page, "Вы").tap();
    await page.getByRole("slider").fill("2");
    await check();

    await resume({ match: wonGame() });
    await check();
    await link(page, "Разбор боя").tap();
    await page.getByRole("meter").first().waitFor();
    await check();
    for (const side of ["Вы", "Юнга"]) {
      await radio(page, side).tap();
      await page.getByRole("slider").fill("2");
      await check();
    }
  });
}

test("the chosen theme overrides the device's", async ({ page, resume }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await resume({}, "settings/");
  const light = await paper();
  await radio(page, "Тёмная").tap();
  await expect.poll(paper).not.toBe(light);
  await page.emulateMedia({ colorScheme: "dark" });
  await radio(page, "Светлая").tap();
  await expect.poll(paper).toBe(light);
});

test.describe(() => {
  test.use(WITH_MOTION);

  test("a shot touches only the cells that it changes", async ({ page, resume }) => {
    await resume({ match: game() });
    await cell(page, "A1").tap();
    await page.evaluate(() => {
      window.touched = new Set();
      const note = (changes) =>
        changes.forEach(({ target }) => window.touched.add(target.ariaLabel));
      for (const board of document.querySelectorAll("[role=grid]")) {
        new MutationObserver(note).observe(board, {
          subtree: true,
          attributes: true,
          childList: true,
        });
      }
    });
    await cell(page, "A1").tap();
    await expect.poll(() => page.evaluate(() => [...window.touched])).toEqual(["A1, попадание"]);
  });
});
