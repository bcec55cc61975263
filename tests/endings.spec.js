// A victory, a record and a defeat.

import { WITH_MOTION, expect, test } from "./support/fixtures.js";
import { OWN, button, fire, link, marked, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { QUICK, against, game, lostGame, wonGame } from "./support/saves.js";

test.use(WITH_MOTION);

test("a record, a victory and a defeat each sound and feel their own way", async ({
  page,
  resume,
}) => {
  await page.addInitScript(() => {
    window.heard = { tones: 0, pulses: [] };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.heard.tones += 1;
      start.call(this, when);
    };
    navigator.vibrate = (pulses) => Boolean((window.heard.pulses = pulses));
  });
  const oneLeft = (before) =>
    game({ shots: [...before, ...cellsOf(QUICK).slice(0, -1)].join(" ") });
  const endings = [];
  for (const [stored, shot, hasMedal] of [
    [{ match: oneLeft([]), "game/1": wonGame({ id: 1 }) }, "E6", true],
    [{ match: oneLeft(cellsOf("A8 A8 B8 B8 C8 C8")), "game/1": wonGame({ id: 1 }) }, "E6", false],
    [
      {
        match: game({ mode: against("admiral"), shots: "A8 A1 B1 C1 D1 A3 B3 C3 D6 E6 H1 H2 G8" }),
      },
      "B8",
      false,
    ],
  ]) {
    await resume(stored);
    await fire(page, shot);
    await button(page, "Ещё раз").waitFor();
    await expect(page.getByText("Новый рекорд!")).toBeVisible({ visible: hasMedal });
    endings.push(await page.evaluate(() => window.heard));
  }
  await expect(title(page)).toHaveText("Поражение");
  expect(endings[0].tones).toBeGreaterThan(endings[1].tones);
  expect(new Set(endings.map(({ pulses }) => String(pulses))).size).toBe(3);
});

test("a defeat opens on where the ships were, and the computer's shots play at once", async ({
  page,
  resume,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await resume({ match: lostGame() });
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText(
    "Где стояли корабли: Юнга",
  );
  await expect(page.getByRole("img", { name: "Поле в конце боя" })).toBeInViewport({ ratio: 1 });
  await expect(button(page, /^Дальше/)).toHaveCount(0);

  await link(page, "Каждый выстрел компьютера").tap();
  for (const shots of [["A1"], ["A1", "B1"]])
    await expect.poll(() => marked(page, /выстрел \d/, OWN), { intervals: [50] }).toEqual(shots);
  await button(page, "Пауза").tap();
  await page.reload();
  await expect(button(page, "Смотреть")).toBeVisible();
});

test("a win offers the next level, under the same rules", async ({ page, resume }) => {
  await resume({ match: wonGame() });
  await button(page, "Дальше — бой с Мичманом").tap();
  await expect(title(page)).toHaveText("Расстановка");
  await link(page, "Меню").tap();
  await expect(page.getByRole("group", { name: "С компьютером" })).toContainText("Мичман");
  await expect(page.getByText("Правила закреплены: Быстрый")).toBeVisible();

  await resume({ match: wonGame({ mode: against("admiral") }) });
  await button(page, "Ещё раз").waitFor();
  await expect(button(page, /^Дальше/)).toHaveCount(0);
});
