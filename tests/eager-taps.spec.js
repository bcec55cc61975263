// Aiming is never refused. Only the shot waits for a run of taps to end, and says so.

import { expect, test } from "./support/fixtures.js";
import { PAUSE_MS, burst, stopTheClock, wait } from "./support/phone.js";
import {
  ENEMY,
  button,
  cell,
  finger,
  link,
  marked,
  middleOf,
  shotsAt,
  title,
} from "./support/player.js";
import { salvoGame } from "./support/salvos.js";
import { CLASSIC, FRIENDS, classicGame, game, settings, wonGame } from "./support/saves.js";

const HELD = "Не так быстро";
const sign = (page) => page.locator(".held-tap").getByText(HELD);
const aimed = (page) => marked(page, /прицел/);
const tap = (page, name, gap = 0) => burst(page, cell(page, name), { taps: 1, gap });
const isMyTurn = async (page) => (await title(page).textContent()) === "Ваш ход";

test.beforeEach(({ page }) => page.clock.install());

async function open(page, resume, match, path) {
  await page.clock.resume();
  await resume({ match, settings: settings({ pace: "normal" }) }, path);
  await title(page).waitFor();
  await stopTheClock(page);
}

async function miss(page, resume) {
  await open(page, resume, classicGame());
  await burst(page, cell(page, "J1"), { taps: 2, gap: 100 });
}

async function waitForMyTurn(page) {
  while (!(await isMyTurn(page))) await wait(page, 10);
}

test("the first tap in the turn aims, from before it or just after", async ({ page, resume }) => {
  for (const gap of [350, 600]) {
    await miss(page, resume);
    while (!(await isMyTurn(page))) await tap(page, "F9", gap);
    await tap(page, "F9");
    expect([await aimed(page), await shotsAt(page)]).toEqual([["F9"], ["J1"]]);

    await miss(page, resume);
    await waitForMyTurn(page);
    await wait(page, 50);
    await tap(page, "F9", gap);
    expect(await aimed(page)).toEqual(["F9"]);
    await tap(page, "F9");
    expect(await shotsAt(page)).toEqual(["J1", "F9"]);
  }
});

test("a salvo's five cells are all chosen, from 200 ms into the turn", async ({ page, resume }) => {
  const five = { rules: { fleet: "classic" }, fleet: CLASSIC };
  await open(page, resume, salvoGame(["J1 J2 J3 J4 J5"], five));
  await waitForMyTurn(page);
  await wait(page, 200);
  const names = ["F6", "G6", "H6", "I6", "J6"];
  for (const name of names) await tap(page, name, 450);
  expect(await aimed(page)).toEqual(names);
  await burst(page, button(page, "Огонь"), { taps: 1, gap: 0 });
  await expect(title(page)).toHaveText("Залп!");
});

test("a run that began in the other's turn fires nothing, shows why, and «Огонь» works", async ({
  page,
  resume,
}) => {
  await miss(page, resume);
  do await tap(page, "F9", 330);
  while (!(await isMyTurn(page)));
  for (const name of ["F9", "F9", "H9", "H9"]) await tap(page, name, 330);
  expect([await aimed(page), await shotsAt(page)]).toEqual([["H9"], ["J1"]]);
  await expect(sign(page)).toBeVisible();
  await expect(page.getByText("Нажмите «Огонь»")).toBeVisible();
  await burst(page, button(page, "Огонь"), { taps: 1, gap: 0 });
  expect(await shotsAt(page)).toEqual(["J1", "H9"]);
  await expect(sign(page)).toHaveCount(0);
});

test("a second tap that is held for half a second fires", async ({ page, resume }) => {
  await open(page, resume, game());
  await tap(page, "A1", 300);
  const { press, lift } = await finger(page, ENEMY);
  await press("A1");
  await wait(page, 500);
  await lift();
  await expect.poll(() => shotsAt(page)).toEqual(["A1"]);
  expect(await marked(page, /вычеркнут/)).toEqual([]);
});

test("a tap that the cover holds back shows it, until a pause", async ({ page, resume }) => {
  await open(page, resume, game({ mode: FRIENDS }));
  const spot = await middleOf(button(page, "Я P1"));
  await burst(page, spot, { taps: 1, gap: PAUSE_MS });
  await burst(page, cell(page, "F4"), { taps: 2, gap: 150 });
  await burst(page, spot, { taps: 6, gap: 400 });
  await expect(sign(page)).toBeVisible();
  expect((await sign(page).boundingBox()).y).toBeGreaterThan(spot.y + 30);
  await wait(page, 400);
  await expect(sign(page)).toHaveCount(0);
  await burst(page, spot, { taps: 1, gap: 0 });
  await expect(title(page)).toHaveText("Стреляет P2");
});

test("what can be undone takes every tap: «Назад», and then «Меню» in its place", async ({
  page,
  resume,
}) => {
  await resume({ match: game() });
  await link(page, "Помощь").tap();
  const spot = await middleOf(button(page, "Назад"));
  await stopTheClock(page);
  await burst(page, spot, { taps: 1, gap: 0 });
  await expect(title(page)).toHaveText("Ваш ход");
  await wait(page, 300);
  await burst(page, spot, { taps: 1, gap: 0 });
  await expect(title(page)).toHaveText("Морской бой");
});

test("a double tap on «Попробовать снова» does not answer it", async ({ page, resume }) => {
  await resume({ match: wonGame({ shots: "A1 B1 B2 A8 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6" }) });
  await link(page, "Разбор боя").tap();
  const retry = button(page, "Попробовать снова").first();
  await retry.evaluate((one) => one.scrollIntoView({ block: "center" }));
  await stopTheClock(page);
  await burst(page, retry, { taps: 2, gap: 180 });
  await expect(sign(page)).toBeVisible();
  expect(await marked(page, /прицел|%/)).toEqual([]);
});
