// A new plan for each match.

import { expect, test } from "./support/fixtures.js";
import { OWN, button, fire, isMyTurn, link, playToTheEnd, shotsAt } from "./support/player.js";
import { against, game, settings, wonGame } from "./support/saves.js";
import { version2 } from "./support/salvos.js";

const saved = (page) => page.evaluate(() => JSON.parse(localStorage["sea-battle/match"]));
const planOf = async (page) => (await saved(page)).data.mode.computer.plan;

test("a match draws a plan, rechecks with it, and its rematch draws another", async ({
  page,
  resume,
}) => {
  const rules = { fleet: "6x6:3,2,1", spacing: "apart", extra_shot: true };
  const chosen = settings({ rules, level: "admiral", fresh_plans: true });
  await resume({ settings: version2(chosen) }, "./");
  await button(page, "Против компьютера").tap();
  await button(page, "В бой").waitFor();
  const plan = await planOf(page);
  expect(plan).toBeGreaterThan(0);
  await button(page, "В бой").tap();
  await playToTheEnd(page);
  await link(page, "Разбор боя").tap();
  await expect(
    page.getByText(/не подглядывал. Проверены все его выстрелы \([1-9]\d*\)/),
  ).toBeVisible();
  await expect(page.getByText(`План № ${plan}.`)).toBeVisible();
  await expect(page.getByText("в среднем")).toBeHidden();

  await link(page, "К результату боя").tap();
  await button(page, "Ещё раз").tap();
  await button(page, "В бой").waitFor();
  expect([undefined, 0, plan]).not.toContain(await planOf(page));
});

test("two plans open differently", async ({ page, resume }) => {
  const openings = [];
  for (const plan of [1, 2]) {
    const mode = { computer: { ...against("cadet").computer, plan } };
    await resume({ match: version2(game({ mode })) });
    await fire(page, "H8");
    await isMyTurn(page);
    openings.push(await shotsAt(page, OWN));
  }
  expect(openings[0]).not.toEqual(openings[1]);
});

test("a match without a plan has a rematch without one", async ({ page, resume }) => {
  await resume({ match: wonGame(), settings: version2(settings({ fresh_plans: true })) });
  await button(page, "Ещё раз").tap();
  await button(page, "В бой").waitFor();
  expect((await saved(page)).data.mode).toEqual(against("cadet"));
});
