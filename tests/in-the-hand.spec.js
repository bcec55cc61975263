// How a battle answers a finger, and how it shows danger.

import { WITH_MOTION, expect, test } from "./support/fixtures.js";
import { PAUSE_MS, burst, stopTheClock, wait } from "./support/phone.js";
import {
  ENEMY,
  cell,
  finger,
  fire,
  marked,
  middleOf,
  shotsAt,
  title,
  toggle,
} from "./support/player.js";
import { aim, salvoGame } from "./support/salvos.js";
import { game, settings } from "./support/saves.js";

const ONE_TAP = settings({ fires_at_once: true });
const THREE_SHIPS = "A1 B1 C1 D1 A3 B3 C3 H1 H2 H3";
const playing = (page) =>
  page.evaluate(() => document.getAnimations().filter((one) => one instanceof CSSAnimation).length);

test("a press shows the sight, and only its release aims", async ({ page, resume }) => {
  await resume({ match: game() });
  await page.clock.install();
  await stopTheClock(page);
  const { press, lift, cancel } = await finger(page, ENEMY);
  const sight = page.locator(".enemy .sight.shown");
  await press("C5");
  await expect(sight).toHaveCount(1);
  await cancel();
  await expect(sight).toHaveCount(0);
  await page.evaluate(() => addEventListener("click", (event) => event.stopPropagation(), true));
  await press("C5");
  expect(await marked(page, /прицел/)).toEqual([]);
  await lift();
  await expect(cell(page, "C5")).toHaveAccessibleName(/прицел/);
});

test("two fingers at once fire at nothing", async ({ page, resume }) => {
  await resume({ match: game(), settings: ONE_TAP });
  const session = await page.context().newCDPSession(page);
  const [first, second] = await Promise.all(
    ["C5", "F7"].map(async (name, id) => ({ ...(await middleOf(cell(page, name))), id })),
  );
  for (const [type, touchPoints] of [
    ["touchStart", [first]],
    ["touchStart", [first, second]],
    ["touchEnd", []],
  ])
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await cell(page, "A1").press("Enter");
  await expect.poll(() => shotsAt(page)).toEqual(["A1"]);
});

test.describe("in motion", () => {
  test.use(WITH_MOTION);

  test("a press ends the last shot's effects", async ({ page, resume }) => {
    await resume({ match: game({ shots: "D6" }) });
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0.01 });
    await fire(page, "E6");
    await expect(page.getByText("Эсминец потоплен", { exact: true })).toBeVisible();
    await expect.poll(() => playing(page)).toBeGreaterThan(2);
    await (await finger(page, ENEMY)).press("A1");
    await expect.poll(() => playing(page)).toBe(0);
  });
});

test("one tap fires once that is set, but not a salvo", async ({ page, resume }) => {
  await resume({ match: game() }, "settings/");
  await expect(toggle(page, "Выстрел одним нажатием")).not.toBeChecked();
  await toggle(page, "Выстрел одним нажатием").tap();
  await page.goto("play/");
  await cell(page, "A1").tap();
  await cell(page, "B1").click();
  expect(await marked(page, /попадание/)).toEqual(["A1", "B1"]);

  await resume({ match: salvoGame([]), settings: ONE_TAP });
  await aim(page, "A1 B1 C1 D1");
  expect(await shotsAt(page)).toEqual([]);
});

test("with one tap, drumming through the computer's turn fires nothing", async ({
  page,
  resume,
}) => {
  await page.clock.install();
  await resume({ match: game(), settings: ONE_TAP });
  await cell(page, "F8").tap({ trial: true });
  const spot = await middleOf(cell(page, "C8"));
  await stopTheClock(page);
  await burst(page, cell(page, "F8"), { taps: 1, gap: 100 });
  await burst(page, spot, { taps: 15, gap: 200 });
  await expect(title(page)).toHaveText("Ваш ход");
  expect(await shotsAt(page)).toEqual(["F8"]);
  await wait(page, PAUSE_MS);
  await burst(page, spot, { taps: 1, gap: 100 });
  expect(await shotsAt(page)).toEqual(["C8", "F8"]);
});

test("a turn that has hit is told from one that has not, and a last ship is called out", async ({
  page,
  resume,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const ground = async (shots) => {
    await resume({ match: game({ shots }) });
    return page
      .getByRole("group", { name: "Последний ход противника" })
      .evaluate((one) => getComputedStyle(one).backgroundColor);
  };
  expect(await ground("H8 A1 H8")).not.toBe(await ground("H8 H8"));
  await expect(page.locator("[data-last]")).toHaveCount(0);

  await resume({ match: game({ shots: `H8 ${THREE_SHIPS} H8 ${THREE_SHIPS.slice(0, -3)}` }) });
  await expect(page.locator(".own [data-last]")).toBeInViewport({ ratio: 1 });
  await fire(page, "H3");
  await expect(page.locator(".enemy [data-last]")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("log")).toContainText("У противника остался последний корабль");
});
