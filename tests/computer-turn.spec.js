// When the computer fires, and when it must not.

import { expect, test } from "./support/fixtures.js";
import { show } from "./support/phone.js";
import { OWN, button, fire, isMyTurn, link, shotsAt, title } from "./support/player.js";
import { Waters, cellsOf, nativeBot } from "./support/referee.js";
import { QUICK, against, envelope, game } from "./support/saves.js";

/** It is the computer's turn, and it will go on along its two hits. */
const OLD_MATCH = game({ mode: against("admiral"), shots: "A8 A3 B3" });
const LATE_SHOT = "C3";

const savedMatch = (page) => page.evaluate(() => JSON.parse(localStorage["sea-battle/match"]).data);

/** Stops the clock and holds back the worker, so that a question stays open until `release`. */
async function holdTheAnswers(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/worker_bg.wasm", (route) => held.then(() => route.continue()));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  return release;
}

/** Lets the computer go on in a match where it is to fire its first shot. */
async function expectOwnFirstShot(page, release) {
  const { rules, fleets } = await savedMatch(page);
  const bot = nativeBot("cadet");
  const expected = await bot.shot(new Waters(rules, fleets[0]).position);
  bot.stop();
  expect(expected).not.toBe(LATE_SHOT);

  // The turn order would let the late shot in, and its pause is over first.
  await expect(title(page)).toHaveText("Ход компьютера");
  await page.clock.runFor(250);
  release();
  await expect.poll(() => shotsAt(page, OWN)).not.toEqual([]);
  expect(await shotsAt(page, OWN)).toEqual([expected]);
}

test("the computer's late shot never lands in a new match", async ({ page, resume }) => {
  const release = await holdTheAnswers(page);
  await resume({ match: OLD_MATCH });
  await link(page, "Меню").tap();
  await button(page, "Начать заново").tap();
  // The clock is stopped, so taps would be one run.
  await button(page, "Да, бросить бой").press("Enter");
  await button(page, "Против компьютера").press("Enter");
  await button(page, "В бой").tap();
  const decks = cellsOf((await savedMatch(page)).fleets[1]);
  await fire(
    page,
    cellsOf("A1-H1").find((name) => !decks.includes(name)),
  );
  await expectOwnFirstShot(page, release);
});

test("nor in a match that another tab has put in its place", async ({ page, context, resume }) => {
  const release = await holdTheAnswers(page);
  await resume({ match: OLD_MATCH });
  await expect(title(page)).toHaveText("Ход компьютера");
  const other = await context.newPage();
  await other.goto("help/");
  const next = envelope(game({ id: 2, fleet: QUICK, shots: "H8" }));
  await other.evaluate((text) => localStorage.setItem("sea-battle/match", text), next);
  await expect.poll(() => shotsAt(page)).toEqual(["H8"]);
  await expectOwnFirstShot(page, release);
});

test("the computer waits while the page is hidden", async ({ page, resume }) => {
  await page.clock.install();
  await resume({ match: game() });
  await fire(page, "H8");
  await isMyTurn(page);
  const before = await shotsAt(page, OWN);

  await page.clock.pauseAt(Date.now() + 60_000);
  await fire(page, "A8");
  await show(page, "hidden");
  await page.clock.resume();
  await page.waitForTimeout(2000);
  expect(await shotsAt(page, OWN)).toEqual(before);

  await show(page, "visible");
  await isMyTurn(page);
  expect((await shotsAt(page, OWN)).length).toBeGreaterThan(before.length);
});
