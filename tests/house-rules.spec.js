// «Правила»: building a fleet, and how the menu shows the rules that result.

import { expect, test } from "./support/fixtures.js";
import { PAUSE_MS, SIDEWAYS, burst, stopTheClock, wait } from "./support/phone.js";
import {
  OWN,
  button,
  chooseRules,
  fleet,
  radio,
  read,
  rulesLine,
  title,
  toggle,
} from "./support/player.js";
import { customGame, ownFleet, settings } from "./support/saves.js";

const TOUCHING = "Корабли могут касаться";
const EXTRA_SHOT = "После попадания — ещё выстрел";
const NEW_PLAN = "Новый план в каждом бою";

const add = (page, length) => button(page, new RegExp(`^Добавить корабль в ${length} `));
const remove = (page, length) => button(page, new RegExp(`^Убрать корабль в ${length} `));
const choice = (page) => page.getByRole("radiogroup", { name: "Флот" });
const remedies = (page) => button(page, /^(Взять поле|Ставить)/);
const said = (page, words) => page.getByRole("status").filter({ hasText: words });

/** The steppers: the board, then the ships of each length from 5 down. */
const expectSteppers = (page, values) =>
  expect(page.getByRole("group").getByRole("status")).toHaveText(values.split(" "));

test("a fleet is built, outlives a reload and a named fleet, and is played", async ({ page }) => {
  await page.goto("./");
  await rulesLine(page).tap();
  await expectSteppers(page, "10×10 1 1 2 1 0");
  await remove(page, 5).tap();
  await expect(radio(page, "Свой")).toBeChecked();
  await button(page, "Уменьшить поле").tap();
  await button(page, "Уменьшить поле").tap();
  await expect(said(page, "Получился флот «Быстрый»")).toBeVisible();
  await expect(radio(page, "Быстрый")).toBeChecked();
  await button(page, "Уменьшить поле").tap();
  await add(page, 1).tap();
  await expect(said(page, "5 кораблей, 13 клеток из 49")).toBeVisible();
  const picture = page.getByRole("img", { name: "Так флот помещается на поле" });
  await expect(picture.locator(".ship")).toHaveCount(5);

  await page.reload();
  await expectSteppers(page, "7×7 0 1 2 1 1");
  await button(page, "Готово").tap();
  await chooseRules(page, "Школьный");
  await page.reload();
  await expect(rulesLine(page)).toContainText("Мичман · Школьный");
  await chooseRules(page, "Свой");
  await expect(rulesLine(page)).toContainText("7×7 (4, 3, 3, 2, 1)");
  await button(page, "Против компьютера").tap();
  expect([(await read(page, OWN)).length, (await fleet(page)).length]).toEqual([49, 13]);
});

test("every quick tap counts, up to the limits", async ({ page, resume }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install();
  await resume(
    { settings: settings({ rules: { ...settings().rules, fleet: "classic" } }) },
    "rules/",
  );
  await add(page, 1).evaluate((one) => one.closest(".fleet-editor").scrollIntoView());
  await stopTheClock(page);
  await burst(page, add(page, 1), { taps: 4, gap: 40 });
  await expectSteppers(page, "10×10 1 1 2 1 4");
  await burst(page, add(page, 2), { taps: 3, gap: 40 });
  await expectSteppers(page, "10×10 1 1 2 2 4");
  await expect(said(page, "Кораблей не больше десяти")).toBeVisible();
  for (const length of [1, 2, 3, 4, 5])
    await burst(page, remove(page, length), { taps: 5, gap: 40 });
  await expect(said(page, "Нужен хотя бы один корабль")).toBeVisible();
  await burst(page, button(page, "Уменьшить поле"), { taps: 7, gap: 40 });
  await expectSteppers(page, "5×5 1 0 0 0 0");
  await expect(button(page, "Уменьшить поле")).toBeDisabled();
});

test("a change with no room is refused with its cause, and one tap takes a remedy", async ({
  page,
  resume,
}) => {
  await resume({ settings: ownFleet("5x5:5,5,5") }, "rules/");
  await add(page, 1).tap();
  await expect(page.getByRole("alert")).toHaveText(
    "Флот 5×5 (5, 5, 5, 1) не поместится: кораблям пришлось бы касаться.",
  );
  await expectSteppers(page, "5×5 3 0 0 0 0");
  await expect(remedies(page)).toHaveText(["Взять поле 7×7", "Ставить вплотную"]);
  await button(page, "Ставить вплотную").tap();
  await expectSteppers(page, "5×5 3 0 0 0 1");
  await expect(toggle(page, TOUCHING)).toBeChecked();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await add(page, 5).tap();
  await add(page, 5).tap();
  await expect(page.getByRole("alert")).toContainText("больше клеток, чем у поля");
  await expect(remedies(page)).toHaveText(["Взять поле 6×6"]);
  await remedies(page).tap();
  await expectSteppers(page, "6×6 5 0 0 0 1");

  await button(page, "Уменьшить поле").tap();
  await expect(page.getByRole("alert")).toContainText("Сначала уменьшите флот");
  await expect(remedies(page)).toHaveCount(0);
  await button(page, "Закрыть").tap();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectSteppers(page, "6×6 5 0 0 0 1");
});

test("steps that end at a named fleet leave the player's own as it was", async ({
  page,
  resume,
}) => {
  await resume({ settings: ownFleet("7x7:3,3,2,1") }, "rules/");
  await radio(page, "Стандартный").tap();
  await add(page, 1).tap();
  await remove(page, 1).tap();
  await expect(radio(page, "Стандартный")).toBeChecked();
  await radio(page, "Свой").tap();
  await expectSteppers(page, "7×7 0 0 2 1 1");
});

test("taps that run on past a refusal take no remedy", async ({ page, resume }) => {
  await page.setViewportSize(SIDEWAYS);
  await page.clock.install();
  await resume({ settings: ownFleet("5x5:5,5,3") }, "rules/");
  await add(page, 1).evaluate((one) => one.closest(".fleet-editor").scrollIntoView());
  await stopTheClock(page);
  await burst(page, add(page, 1), { taps: 5, gap: 150 });
  await wait(page, PAUSE_MS);
  await expect(button(page, "Ставить вплотную")).toBeInViewport({ ratio: 1 });
  await expectSteppers(page, "5×5 2 0 1 0 1");
  await expect(toggle(page, TOUCHING)).not.toBeChecked();
});

test("a fleet is never parted from the touching that it needs", async ({ page, resume }) => {
  await resume({ settings: ownFleet("5x5:5,5,5,1", "touching") }, "rules/");
  await toggle(page, TOUCHING).tap();
  await expect(page.getByRole("alert")).toContainText("пришлось бы касаться");
  await expect(toggle(page, TOUCHING)).toBeChecked();
  await expect(remedies(page)).toHaveText(["Взять поле 7×7"]);

  await radio(page, "Быстрый").tap();
  await toggle(page, TOUCHING).tap();
  await radio(page, "Свой").tap();
  await expect(remedies(page)).toHaveCount(2);
  await expect(radio(page, "Быстрый")).toBeChecked();
  await button(page, "Взять поле 7×7").tap();
  await expect(choice(page)).toContainText("7×7 (5, 5, 5, 1)");
  await expect(toggle(page, TOUCHING)).not.toBeChecked();
});

test("salvos take the extra shot's place, and give it back as it was", async ({ page }) => {
  await page.goto("./");
  await chooseRules(page, EXTRA_SHOT, "Залп", NEW_PLAN);
  await expect(rulesLine(page)).toContainText("Стандартный, залпами, новый план");
  await rulesLine(page).tap();
  await expect(toggle(page, "Залп")).toBeChecked();
  await page.reload();
  await expect(toggle(page, NEW_PLAN)).toBeChecked();
  await expect(toggle(page, EXTRA_SHOT)).toHaveCount(0);

  await toggle(page, "Залп").tap();
  await toggle(page, NEW_PLAN).tap();
  await expect(toggle(page, "Залп")).not.toBeChecked();
  await expect(toggle(page, EXTRA_SHOT)).not.toBeChecked();
  await page.goto("./");
  await expect(rulesLine(page)).toHaveText(/Стандартный, по одному выстрелу$/);
});

test("a match shows its own rules locked, whatever the next one's are", async ({
  page,
  resume,
}) => {
  const mode = { computer: { level: "admiral", strategy: 1, plan: 9 } };
  await resume({ match: customGame({ rules: { salvo: true }, mode }) }, "rules/");
  await expect(page.getByText("Начатый бой останется при своих правилах")).toBeVisible();
  await add(page, 1).tap();
  await button(page, "Готово").tap();
  await expect(page.getByRole("group", { name: "С компьютером" })).toContainText(
    "Правила закреплены: 5×5 (2, 1), залпами, новый план",
  );
  await expect(rulesLine(page)).toHaveText(/8×8 \(4, 3, 3, 2, 1\)$/);
});

test("stored settings whose fleet has no room start no match with it", async ({ page, resume }) => {
  await resume({ settings: ownFleet("5x5:5,5,5,1") }, "./");
  await expect(page.getByRole("alert")).toContainText("флот не помещается");
  await button(page, "Против компьютера").tap();
  await expect(title(page)).toHaveText("Расстановка");
  expect(await fleet(page)).toHaveLength(17);
});
