// Salvos: the aim, the landing, and whole matches to their review.

import { WITH_MOTION, expect, test } from "./support/fixtures.js";
import { PAUSE_MS, burst, show, stopTheClock, wait } from "./support/phone.js";
import {
  ENEMY,
  OWN,
  button,
  cell,
  chooseRules,
  isMyTurn,
  link,
  marked,
  radio,
  read,
  sensibleShot,
  share,
  shotsAt,
  title,
} from "./support/player.js";
import { FRIENDS, TABLE, settings } from "./support/saves.js";
import { SMALL, TEN, aim, fireSalvo, salvoGame } from "./support/salvos.js";

const small = (salvos, changes) => salvoGame(salvos, { ...SMALL, ...changes });
const aimed = (page, board) => marked(page, /прицел/, board);
const water = (page) => marked(page, /вода у/);
const banner = (page) => button(page, "Огонь").locator("..");
const heard = (page) => page.getByRole("log").getByRole("paragraph").allTextContents();
const caption = (page) => page.getByRole("status");
const savedShots = (page) =>
  page.evaluate(() => JSON.parse(localStorage["sea-battle/match"]).data.shots);

/** At the slow pace a shot stays on the screen this long, and a sinking twice as long. */
const SHOT_MS = 700;

async function openWithClockStopped(page, resume, match) {
  await page.clock.install();
  await resume({ match, settings: settings({ pace: "slow" }) });
  await title(page).waitFor();
  await stopTheClock(page);
}

test("a tap adds a cell or takes it out, and only «Огонь» fires a full aim", async ({
  page,
  resume,
}) => {
  await resume({ match: small() });
  await expect(banner(page)).toContainText("Выберите 3 клетки");
  await aim(page, "F1 D2 D2 A6");
  await expect(banner(page)).toContainText("F1 A6Выберите ещё 1");
  await expect(button(page, "Огонь")).toBeDisabled();
  await aim(page, "C4");
  await expect(banner(page)).toContainText("F1 C4 A6Залп готов");
  await aim(page, "B2");
  await expect(banner(page)).toContainText("F1 C4 A6Все цели выбраны");
  expect(await savedShots(page)).toBe("");

  await link(page, "Помощь").tap();
  await button(page, "Назад").tap();
  expect(await aimed(page)).toEqual(["F1", "C4", "A6"]);
});

test("a salvo of one shot waits for «Огонь» too", async ({ page, resume }) => {
  await resume({ match: small(["F1 F2 F3", "A3 B3 E5"]) });
  await expect(banner(page)).toContainText("Выберите 1 клетку");
  await aim(page, "A1 A1 B1 C1");
  expect(await aimed(page)).toEqual(["C1"]);
  await button(page, "Огонь").tap();
  await isMyTurn(page);
  expect(await shotsAt(page)).toEqual(["C1", "F1", "F2", "F3"]);
});

test.describe(() => {
  test.use(WITH_MOTION);

  test("the answers land in order, then the water, then the reply", async ({ page, resume }) => {
    await openWithClockStopped(page, resume, small());
    const afloat = page.getByRole("img", { name: /Осталось кораблей/ }).first();
    await fireSalvo(page, "C3 B3 A3");
    await expect(banner(page)).toContainText("A3ПопаданиеВыстрел 1 из 3");
    expect([await shotsAt(page), await aimed(page)]).toEqual([["A3"], ["B3", "C3"]]);
    await expect(afloat).toHaveAccessibleName(/: 3/);

    await wait(page, SHOT_MS);
    await expect(banner(page)).toContainText("B3Эсминец потоплен");
    await expect(afloat).toHaveAccessibleName(/: 2/);
    await wait(page, 2 * SHOT_MS);
    await expect(cell(page, "C3")).toHaveAccessibleName("C3, мимо");
    expect([await water(page), await shotsAt(page, OWN)]).toEqual([[], []]);
    await expect(title(page)).toHaveText("Залп!");

    await wait(page, SHOT_MS);
    await expect(title(page)).toHaveText("Ход компьютера");
    await expect(banner(page)).toContainText("Вы попали: 2 из 3Эсминец потоплен");
    expect(await water(page)).toHaveLength(6);

    await wait(page, 2 * SHOT_MS);
    await expect.poll(() => shotsAt(page, OWN)).toHaveLength(1);
    expect(await aimed(page, OWN)).toHaveLength(1);
    await expect(title(page)).toHaveText("Ход компьютера");

    // The tap that skips ahead does not aim. The next one is in the turn, and does.
    await burst(page, cell(page, "F6"), { taps: 2, gap: 150 });
    await expect(title(page)).toHaveText("Ваш ход");
    expect(await shotsAt(page, OWN)).toHaveLength(2);
    expect(await aimed(page)).toEqual(["F6"]);
  });
});

test("the victory waits for the salvo's last cell", async ({ page, resume }) => {
  await openWithClockStopped(page, resume, small(["A3 B3 E5", "F1", "A1 B1 F2", "F2"]));
  await fireSalvo(page, "C1 D1 A6");
  await wait(page, 3 * SHOT_MS);
  await expect(cell(page, "A6")).toHaveAccessibleName("A6, мимо");
  await expect(title(page)).toHaveText("Залп!");
  await wait(page, SHOT_MS);
  await expect(title(page)).toHaveText("Победа!");
  await page.clock.resume();
  await expect(page.getByRole("row", { name: "Залпы" })).toHaveText("Залпы32");
  await expect(page.getByRole("row", { name: "Выстрелы" })).toHaveText("Выстрелы92");
});

test("a double tap, a hidden page, another tab and a reload leave one whole salvo", async ({
  page,
  context,
  resume,
}) => {
  const SALVO = "A1=x D3=o E5=E5";
  await openWithClockStopped(page, resume, small());
  await fireSalvo(page, "A1 D3 E5");
  await show(page, "hidden");
  await wait(page, 5 * SHOT_MS);
  expect([await shotsAt(page), await savedShots(page)]).toEqual([["A1"], SALVO]);
  await show(page, "visible");
  await wait(page, SHOT_MS);
  await expect.poll(() => shotsAt(page)).toEqual(["A1", "D3"]);

  const other = await context.newPage();
  await other.goto("play/");
  expect(await shotsAt(other)).toEqual(["A1", "D3", "E5"]);
  await page.reload();
  expect(await shotsAt(page)).toEqual(["A1", "D3", "E5"]);
  await context.clock.resume();
  await Promise.all([isMyTurn(page), isMyTurn(other)]);
  expect(await savedShots(page)).toMatch(new RegExp(`^${SALVO}, \\S+ \\S+$`));
  await other.close();

  await aim(page, (await marked(page, /не проверена/)).slice(0, 3).join(" "));
  await stopTheClock(page);
  await burst(page, button(page, "Огонь"), { taps: 2, gap: 100 });
  await expect(title(page)).toHaveText("Ход компьютера");
  expect(await shotsAt(page)).toHaveLength(6);
  expect((await savedShots(page)).split(", ")).toHaveLength(3);
});

test("an aim outlasts the menu and a reload", async ({ page, resume }) => {
  await resume({ match: small() });
  await aim(page, "A1 D3");
  await link(page, "Меню").tap();
  await button(page, "Продолжить").tap();
  await expect.poll(() => aimed(page)).toEqual(["A1", "D3"]);
  await page.reload();
  await expect.poll(() => aimed(page)).toEqual(["A1", "D3"]);
});

test("an incoming salvo names each result once", async ({ page, resume }) => {
  const salvo = "A1 B1 C1 D1 J1 A3 D5 F5 H5 J10";
  await resume({ match: salvoGame([salvo], { ...TEN, mode: TABLE }) });
  await expect(page.getByRole("group", { name: "Последний ход противника" })).toHaveText(
    "P1: D1 D5 F5 H5, потоплен; A1 B1 C1 A3, попадание; J1 J10, мимо",
  );
});

test("the cover waits for the salvo, tells of it, and hides the aim", async ({ page, resume }) => {
  await openWithClockStopped(page, resume, small([], { mode: FRIENDS }));
  await button(page, "Я P1").tap();
  await wait(page, PAUSE_MS);
  await fireSalvo(page, "F1 A3 F6");
  await wait(page, 3 * SHOT_MS);
  await expect(title(page)).toHaveText("Ход окончен");
  await page.clock.resume();
  await button(page, "Я P2").tap();
  await expect(page.getByRole("group", { name: "Последний ход противника" })).toHaveText(
    "P1: A3, попадание; F1 F6, мимо",
  );
  expect([await aimed(page), await aimed(page, OWN)]).toEqual([[], []]);

  await aim(page, "D1 D2");
  await show(page, "hidden");
  await show(page, "visible");
  await button(page, "Я P2").tap();
  await fireSalvo(page, "D3");
  await show(page, "hidden");
  await show(page, "visible");
  await button(page, "Я P1").tap();
  expect(await shotsAt(page, OWN)).toEqual(["D1", "D2", "D3"]);
  expect([await aimed(page), await aimed(page, OWN)]).toEqual([[], []]);
});

test.describe(() => {
  test.use({ hasTouch: false, isMobile: false });

  test("a salvo by keyboard, as a screen reader hears it", async ({ page, resume }) => {
    await resume({ match: small() });
    await cell(page, "A1").focus();
    const keys = "Enter ArrowDown Space Space ArrowDown Enter ArrowRight Enter ArrowUp Enter";
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    expect(await heard(page)).toEqual([
      "Выберите 3 клетки",
      "A1, прицел. Выберите ещё 2",
      "A2, прицел. Выберите ещё 1",
      "A2, прицел снят. Выберите ещё 2",
      "A3, прицел. Выберите ещё 1",
      "B3, прицел. Залп готов",
      "Все цели выбраны. Уберите клетку или нажмите «Огонь»",
    ]);
    for (const key of ["ArrowDown", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect(cell(page, "B3")).toBeFocused();
    await isMyTurn(page);
    expect((await heard(page)).slice(-7)).toEqual([
      "Вы: A1, попадание",
      "Вы: A3, попадание",
      "Вы: B3, эсминец потоплен: A3–B3",
      expect.stringMatching(/^Юнга: /),
      expect.stringMatching(/^Юнга: /),
      "Ваш ход",
      expect.stringMatching(/^Выберите \d/),
    ]);
  });
});

/** Fills the aim with sensible cells, and fires. */
async function fireSensibly(page) {
  while (await button(page, "Огонь").isDisabled()) {
    const names = (await read(page)).map((name) =>
      name.replace(/не проверена.*прицел/, "").replace(", корабль не поместится", ""),
    );
    await aim(page, sensibleShot(names));
  }
  await button(page, "Огонь").tap();
}

test("a match against Адмирал passes the honesty check, here and by its link", async ({
  page,
  resume,
  freshPage,
}) => {
  await resume({ settings: settings({ level: "admiral" }) }, "./");
  await chooseRules(page, "Залп", "Новый план в каждом бою");
  await button(page, "Против компьютера").tap();
  await button(page, "В бой").tap();
  while (await isMyTurn(page)) await fireSensibly(page);
  await link(page, "Каждый выстрел компьютера").tap();
  await page.getByRole("slider").press("End");
  const total = (await shotsAt(page, OWN)).length;
  await page.getByRole("slider").fill("3");
  await expect(caption(page)).toContainText(/Залп 1: выстрелы 1–\d.*Шанс по его расчёту/);
  expect(await shotsAt(page, OWN)).toEqual([]);

  const other = await freshPage();
  await other.goto(await share(page));
  await expect(
    other.getByText(`не подглядывал. Проверены все его выстрелы (${total})`),
  ).toBeVisible();
  await expect(other.getByText(/План № \d+/)).toBeVisible();
  await expect(other.getByRole("meter")).toHaveCount(2);
  await expect(other.getByText("в среднем")).toBeHidden();
});

for (const [name, mode] of [
  ["under the cover", FRIENDS],
  ["on the table", TABLE],
]) {
  test(`two play ${name} to the review and its link`, async ({ page, resume, freshPage }) => {
    await resume({ match: small([], { mode }) });
    for (const [turn, salvo] of ["A3 B3 E5", "F1", "A1 B1 C1"].entries()) {
      const shooter = `P${(turn % 2) + 1}`;
      if (mode === FRIENDS) await button(page, `Я ${shooter}`).tap();
      await expect(title(page)).toHaveText(`Стреляет ${shooter}`);
      await fireSalvo(page, salvo);
    }
    await link(page, "Разбор боя").tap();
    await expect(title(page)).toHaveText("Разбор боя");
    const other = await freshPage();
    await other.goto(await share(page));
    await expect(other.getByRole("meter")).toHaveCount(4);
    await radio(other, "P1").tap();
    expect(await shotsAt(other)).toEqual(["A1", "B1", "C1", "A3", "B3", "E5"]);
  });
}

test("a salvo is reviewed by what was known before it", async ({ page, resume }) => {
  // B2 touches the corner of the hit on A1, but only an earlier salvo could have shown that.
  const salvos = ["A1 B2 E5", "F1 F2", "B1 C2 A3", "F3 F4", "C1 B3 A6"];
  await resume({ match: small(salvos) });
  await link(page, "Разбор боя").tap();
  await expect(page.getByText("Выстрел 1 не сходится")).toBeVisible();
  await radio(page, "Вы").tap();
  await page.getByRole("slider").fill("2");
  await expect(caption(page)).toContainText(/B2, мимо.*Залп 1: выстрелы 1–3\. Шанс попасть/);
  expect([await shotsAt(page), await aimed(page)]).toEqual([[], ["B2"]]);
  expect(await marked(page, /в том же залпе/)).toEqual(["A1", "E5"]);
  await cell(page, "E5").tap();
  await expect(caption(page)).toContainText("Выстрел 3 из 9: E5");
  await button(page, "Следующий выстрел").tap();
  expect(await shotsAt(page, ENEMY)).toEqual(["A1", "B2", "E5"]);

  await radio(page, "Итоги").tap();
  await button(page, "Попробовать снова").first().tap();
  await expect(caption(page)).toContainText("Куда бы вы направили этот выстрел");
  const [fellow] = await marked(page, /в том же залпе/);
  await cell(page, fellow).tap();
  expect(await aimed(page)).toEqual([]);
  await cell(page, "D3").tap();
  await expect(caption(page)).toContainText("D3 вместо");
});
