// Seeded taps, reloads, Back and Forward, with the game checked after every step.

import { expect, test } from "./support/fixtures.js";
import { Waters, allCells } from "./support/referee.js";
import { FRIENDS, against, game } from "./support/saves.js";

const STEPS = 150;

/** The saved match and what the page shows of it, at one moment. */
function look(page) {
  return page.evaluate(() => {
    const names = (board) =>
      [...document.querySelectorAll(`[role=grid][aria-label="${board}"] [role=gridcell]`)].map(
        (one) => one.ariaLabel,
      );
    return {
      match: JSON.parse(localStorage["sea-battle/match"]).data,
      title: location.pathname === "/play/" ? document.querySelector("h1")?.textContent : "",
      enemy: names("Поле противника"),
      own: names("Ваше поле"),
    };
  });
}

/** Replays the save by the test's own rules, and compares the boards with it. */
function check({ match, title, enemy, own }, before) {
  const waters = match.fleets.map((ships) => new Waters(match.rules, ships));
  let turn = match.mode.friends?.starter === "p2" ? 1 : 0;
  for (const shot of match.shots.split(" ").filter(Boolean)) {
    expect(waters[1 - turn].mark(shot)).toBe(".");
    if (!waters[1 - turn].fire(shot)) turn = 1 - turn;
  }
  if (match.id === before.id && !before.placing) {
    expect(match.fleets).toEqual(before.fleets);
    expect(`${match.shots} `.startsWith(before.shots)).toBe(true);
  }
  if (title === "Передайте телефон") expect([enemy, own]).toEqual([[], []]);
  if (!/^(Ваш ход|Стреляет)/.test(title)) return false;

  const symbol = (name) =>
    /, (мимо|вода у)/.test(name) ? "o" : /, (попадание|потоплен)/.test(name) ? "x" : ".";
  const marks = (side) => allCells(8).map((cell) => waters[side].mark(cell).replace(/\d/, "x"));
  expect(enemy.map(symbol)).toEqual(marks(1 - turn));
  expect(own.map(symbol)).toEqual(marks(turn));
  expect(enemy.join()).not.toContain(", корабль,");
  return true;
}

for (const [seed, mode] of [
  [1, against("midshipman")],
  [2, FRIENDS],
]) {
  test(`a random walk keeps the game whole: ${Object.keys(mode)}`, async ({ page, resume }) => {
    test.slow();
    let state = seed;
    const below = (bound) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * bound);
    };
    const tapAny = async (targets, taps = 1) => {
      const boxes = await targets.evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      const box = boxes[below(boxes.length)];
      for (let tap = 0; box && tap < taps; tap += 1)
        await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    };
    const cells = page.getByRole("gridcell");
    const onward = page.getByRole("button", {
      name: /^(В бой|Я P\d|Огонь|Продолжить|Ещё раз|Назад|Случайно)$/,
    });
    const aside = page.getByRole("link", { name: /^(Меню|Помощь)$/ });
    const moves = [
      ...Array(7).fill(() => tapAny(cells, 2)),
      ...Array(5).fill(() => tapAny(onward)),
      ...Array(2).fill(() => page.waitForTimeout(800)),
      () => tapAny(cells),
      () => tapAny(aside),
      () => page.reload(),
      () => page.goBack(),
      () => page.goForward(),
    ];

    let before = game({ mode, placing: "p1" });
    let battlesSeen = 0;
    await resume({ match: before });
    for (let step = 0; step < STEPS; step += 1) {
      await moves[below(moves.length)]();
      if (!page.url().startsWith("http")) await page.goForward();
      await page.getByRole("heading", { level: 1 }).waitFor();
      const seen = await look(page);
      battlesSeen += Number(check(seen, before));
      before = seen.match;
    }
    expect(battlesSeen).toBeGreaterThan(5);
  });
}
