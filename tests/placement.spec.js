import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  cell,
  drag,
  finger,
  fleet,
  flick,
  isMyTurn,
  marked,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { CLASSIC, classicGame, game } from "./support/saves.js";

const expectCarrier = (page, ship) =>
  expect.poll(() => marked(page, /авианосец/, OWN)).toEqual(cellsOf(ship));

test.beforeEach(({ resume }) => resume({ match: classicGame({ placing: "p1" }) }));

test("a ship is dragged by any of its cells", async ({ page }) => {
  await drag(page, "D1", "I4");
  await expectCarrier(page, "F4-J4");
});

test("a drag shows whether the spot is legal, and an illegal drop returns the ship", async ({
  page,
}) => {
  const look = () => cell(page, "E4", OWN).evaluate((one) => getComputedStyle(one).background);
  const { press, slide, lift } = await finger(page);
  const water = await look();
  await press("A1");
  await slide("E4");
  await expect.poll(look).toContain("repeating-linear-gradient");
  await lift();
  await expect(page.getByRole("status")).toContainText("Сюда нельзя");
  expect(await fleet(page)).toEqual(cellsOf(CLASSIC));
  expect(await look()).toBe(water);
});

test("the first tap after a flick counts", async ({ page }) => {
  await flick(page, ["A1", "B2", "C3", "D4", "E5", "F6"]);
  await expectCarrier(page, "F6-J6");
  await button(page, "В бой").tap();
  await isMyTurn(page);
});

test("a cancelled touch returns the ship", async ({ page }) => {
  const { press, slide, cancel } = await finger(page);
  await press("A1");
  await slide("F5");
  await cancel();
  await cell(page, "A1", OWN).tap();
  expect(await marked(page, /выбран/, OWN)).toEqual(cellsOf("A1-E1"));
});

test("turning the phone in mid-drag loses nothing", async ({ page }) => {
  const { press, slide, lift } = await finger(page);
  await press("A1");
  await slide("F3");
  await page.setViewportSize({ width: 844, height: 390 });
  await slide("F6");
  await lift();
  await expectCarrier(page, "F6-J6");
});

test("a tap on water moves the selected ship, and a second tap on it rotates it", async ({
  page,
}) => {
  await cell(page, "A1", OWN).tap();
  await cell(page, "F5", OWN).tap();
  await expectCarrier(page, "F5-J5");
  await cell(page, "H5", OWN).tap();
  await expectCarrier(page, "H3-H7");
});

test("a ship that can't rotate says so", async ({ page, resume }) => {
  await resume({ match: game({ placing: "p1", fleet: "A1-D1 B5-D5 F4-H4 F8-G8" }) });
  await cell(page, "A1", OWN).tap();
  await cell(page, "A1", OWN).tap();
  await expect(page.getByRole("status")).toContainText("Повернуть не получится");
});

test("after «Случайно» nothing stale stays selected", async ({ page }) => {
  await cell(page, "A1", OWN).tap();
  await button(page, "Случайно").tap();
  const dealt = await fleet(page);
  expect(dealt).not.toEqual(cellsOf(CLASSIC));
  await cell(page, (await marked(page, /вода/, OWN))[40], OWN).tap();
  expect(await fleet(page)).toEqual(dealt);
  expect(dealt).toHaveLength(17);
  expect(await marked(page, /выбран/, OWN)).toEqual([]);
});

test("arrows and the rotate key move nothing while no ship is selected", async ({ page }) => {
  await cell(page, "A1", OWN).focus();
  for (const key of ["r", "ArrowRight", "ArrowDown", "r", "ArrowDown", "r"])
    await page.keyboard.press(key);
  await expect(cell(page, "B3", OWN)).toBeFocused();
  expect(await fleet(page)).toEqual(cellsOf(CLASSIC));
});

test("the longest ship goes on F10–J10 and rotates into the board", async ({ page }) => {
  await drag(page, "A1", "F10");
  await expectCarrier(page, "F10-J10");
  await page.reload();
  await cell(page, "J10", OWN).tap();
  await cell(page, "J10", OWN).tap();
  await expectCarrier(page, "J6-J10");
});

test("a finger that drifts 4 px still rotates", async ({ page }) => {
  await cell(page, "A1", OWN).tap();
  await cell(page, "F5", OWN).tap();
  const { press, slide, lift } = await finger(page);
  await press("H5");
  await slide("H5", 4);
  await lift();
  await expectCarrier(page, "H3-H7");
});
