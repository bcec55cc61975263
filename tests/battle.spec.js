// What a shot looks like, whose it is, and the player's pencil.

import { WITH_MOTION, expect, test } from "./support/fixtures.js";
import {
  ENEMY,
  OWN,
  button,
  cell,
  finger,
  fire,
  isMyTurn,
  marked,
  shotsAt,
} from "./support/player.js";
import { FRIENDS, game, wonGame } from "./support/saves.js";

test.use(WITH_MOTION);

/** Notes each animation that starts, and returns a way to take the notes. */
async function animations(page) {
  await page.evaluate(() => {
    window.played = new Set();
    addEventListener("animationstart", ({ animationName }) => window.played.add(animationName));
  });
  return async (last) => {
    await expect.poll(() => page.evaluate(() => [...window.played])).toContain(last);
    return page.evaluate(() => [...window.played].filter((name) => window.played.delete(name)));
  };
}

test("a miss ripples, a hit bursts and jolts, and a sunk ship goes down in a wave", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ mode: { friends: { starter: "p1", on_table: true } } }) });
  const playedUntil = await animations(page);
  await fire(page, "D6");
  expect(await playedUntil("jolt")).toEqual(expect.arrayContaining(["fly", "burst"]));
  await fire(page, "E6");
  expect(await playedUntil("lift")).toEqual(
    expect.arrayContaining(["fly", "draw", "go-down", "stamp"]),
  );
  await fire(page, "A8");
  const miss = await playedUntil("spread");
  expect(miss).toContain("fly");
  expect(miss).not.toContain("burst");
});

test("with reduced motion nothing moves, and the result is drawn at once", async ({
  page,
  resume,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await resume({ match: game() });
  await cell(page, "D6").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await fire(page, "D6", "E6");
  await expect(page.locator(".enemy .ship.sunk")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations())).toEqual([]);
});

test("a shot in the air holds no tap back", async ({ page, resume }) => {
  await page.clock.install();
  await resume({ match: game() });
  await cell(page, "D6").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await fire(page, "A1", "B1", "C1");
  expect(await shotsAt(page)).toEqual(["A1", "B1", "C1"]);
});

test("an aim leaves the drawing alone, and a sinking the other ships", async ({ page, resume }) => {
  await resume({ match: game({ shots: "H1 H2 H3 D6" }) });
  const ships = page.locator(".enemy .ship");
  const first = await ships.elementHandle();
  await page.locator(".enemy .drawing").evaluate((drawing) => {
    const everything = { subtree: true, attributes: true, childList: true };
    window.changes = 0;
    new MutationObserver(() => (window.changes += 1)).observe(drawing, everything);
  });
  for (const name of ["A8", "E6"]) await cell(page, name).tap();
  expect(await page.evaluate(() => window.changes)).toBe(0);
  await cell(page, "E6").tap();
  await expect(ships).toHaveCount(2);
  expect(await first.evaluate((one) => one.isConnected)).toBe(true);
});

test("the banner keeps the player's own result, and incoming fire has its own place", async ({
  page,
  resume,
}) => {
  await resume({ match: game(), "game/1": wonGame({ id: 1 }) });
  const banner = button(page, "Огонь").locator("..");
  const incoming = page.getByRole("group", { name: "Последний ход противника" });
  await expect(page.getByText("0 выстрелов · рекорд 14")).toBeVisible();
  await fire(page, "G8");
  await expect.poll(() => shotsAt(page, OWN)).not.toEqual([]);
  await isMyTurn(page);
  await expect(banner).toHaveText("G8МимоСнова ваша очередьОгонь");
  await expect(incoming).toContainText((await shotsAt(page, OWN))[0]);
  await expect(page.getByText("1 выстрел · рекорд 14")).toBeVisible();
  await cell(page, "B5").tap();
  await expect(banner).toContainText("B5На прицеле");
});

test("a long press pencils a cell out for one player, who can still fire at it", async ({
  page,
  resume,
}) => {
  const pencilled = () => marked(page, /вычеркнута/);
  await resume({ match: game({ mode: FRIENDS }) });
  await button(page, "Я P1").tap();
  const { press, lift } = await finger(page, ENEMY);
  for (const [name, marks] of [
    ["F2", "F2"],
    ["A8", "F2 A8"],
    ["G7", "F2 G7 A8"],
    ["F2", "G7 A8"],
  ]) {
    await cell(page, name).tap({ trial: true });
    await press(name);
    await expect.poll(pencilled).toEqual(marks.split(" "));
    await lift();
  }
  expect(await marked(page, /прицел/)).toEqual([]);

  await page.reload();
  await button(page, "Я P1").tap();
  expect(await pencilled()).toEqual(["G7", "A8"]);
  await fire(page, "A8");
  await expect(cell(page, "A8")).toHaveAccessibleName("A8, мимо");
  await button(page, "Я P2").tap();
  expect([await pencilled(), await marked(page, /вычеркнута/, OWN)]).toEqual([[], []]);
});
