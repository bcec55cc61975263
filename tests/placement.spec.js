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
  link,
  marked,
  middleOf,
  withFriend,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { CLASSIC, FRIENDS, QUICK, classicGame, game, wonGame } from "./support/saves.js";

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
  const { press, slide, lift } = await finger(page);
  await press("A1");
  await slide("E4");
  await expect(page.locator(".refused")).toBeVisible();
  await expect(page.locator(".allowed")).toBeHidden();
  await lift();
  await expect(page.getByRole("status")).toContainText("Сюда нельзя");
  expect(await fleet(page)).toEqual(cellsOf(CLASSIC));
  await expect(page.locator(".refused")).toBeHidden();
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

test("others give way to a ship with no room to rotate", async ({ page, resume }) => {
  await resume({ match: game({ placing: "p1", fleet: "A1-D1 B5-D5 F4-H4 F8-G8" }) });
  await cell(page, "A1", OWN).tap();
  await cell(page, "A1", OWN).tap();
  await expect(page.getByRole("status")).toContainText("пришлось подвинуть");
  expect(await marked(page, /выбран, по вертикали/, OWN)).toEqual(cellsOf("A1-A4"));
  await button(page, "Отменить").tap();
  expect((await fleet(page)).sort()).toEqual(cellsOf("A1-D1 B5-D5 F4-H4 F8-G8").sort());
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

const expectFleet = (page, ships) =>
  expect.poll(async () => (await fleet(page)).sort()).toEqual(ships ? cellsOf(ships).sort() : []);

test("«Отменить» goes back through every change, and no further", async ({ page }) => {
  await expect(button(page, "Отменить")).toBeDisabled();
  await drag(page, "A1", "F10");
  await button(page, "Случайно").tap();
  await button(page, "Очистить").tap();
  await expectFleet(page, "");
  for (let change = 0; change < 2; change += 1) await button(page, "Отменить").tap();
  await expectCarrier(page, "F10-J10");
  await button(page, "Отменить").tap();
  await expect(button(page, "Отменить")).toBeDisabled();
  await page.reload();
  await expectFleet(page, CLASSIC);
});

test("a cleared board is filled from the dock, by taps and drags, through a reload", async ({
  page,
}) => {
  await button(page, "Очистить").tap();
  await expect(button(page, "В бой")).toBeDisabled();
  await cell(page, "J10", OWN).tap();
  await button(page, "Повернуть").tap();
  await cell(page, "A1", OWN).tap();
  await cell(page, "B2", OWN).tap();
  await expect(page.getByRole("status")).toContainText("Сюда нельзя");
  await page.reload();
  await expectFleet(page, "F10-J10 A1-A4");

  const destroyer = await middleOf(button(page, "2-клеточные корабли в доке: 1"));
  const [left, right] = await Promise.all(
    ["E5", "F5"].map((name) => middleOf(cell(page, name, OWN))),
  );
  await page.mouse.move(destroyer.x, destroyer.y);
  await page.mouse.down();
  await page.mouse.move((left.x + right.x) / 2, left.y, { steps: 3 });
  await page.mouse.up();
  await expect(button(page, "2-клеточные корабли в доке: 0")).toBeDisabled();
  for (const name of ["H1", "A8"]) await cell(page, name, OWN).tap();
  await button(page, "В бой").tap();
  await isMyTurn(page);
  await expectFleet(page, "F10-J10 A1-A4 E5-F5 H1-J1 A8-C8");
});

test("«Избранное» has the last match's layout and the saved ones, for their owner alone", async ({
  page,
  resume,
}) => {
  const mine = "A8-D8 F1-H1 A1-A3 H7-H8";
  const stored = { "game/1": wonGame({ id: 1 }), "game/2": wonGame({ id: 2, mode: FRIENDS }) };
  await resume({ ...stored, match: game({ mode: FRIENDS, placing: "p1", fleet: mine }) });
  const choose = async (name) => {
    await button(page, "Избранное").tap();
    await button(page, name).tap();
  };
  await button(page, "Я P1").tap();
  await choose("Сохранить текущую");
  await button(page, "Из прошлого боя").tap();
  await expectFleet(page, QUICK);
  await page.reload();
  await button(page, "Я P1").tap();
  await choose("Расстановка 1");
  await expectFleet(page, mine);

  await button(page, "В бой").tap();
  await button(page, "Я P2").tap();
  await choose("Сохранить текущую");
  await expect(button(page, /^Расстановка \d/)).toHaveCount(1);
  await button(page, "Удалить: Расстановка 1").tap();
  await expect(button(page, /^Расстановка \d/)).toHaveCount(0);
  const saved = await page.evaluate(() => JSON.parse(localStorage["sea-battle/layouts"]).data);
  expect(saved.kept).toEqual([["P1", "quick", "apart", mine]]);
  await button(page, "Вернуть удалённую").press("Enter");
  await expect(button(page, /^Расстановка \d/)).toHaveCount(1);
});

test("a friend's layouts show neither to a guest in their seat nor outside the match", async ({
  page,
  resume,
}) => {
  const names = ["Аня", "Боря"];
  await resume({
    layouts: [["Аня", "quick", "apart", QUICK]],
    "game/1": wonGame({ id: 1, mode: FRIENDS, names: names.toReversed() }),
    match: game({ mode: FRIENDS, placing: "p1", names }),
  });
  const expectOffered = async (count) => {
    await button(page, "Избранное").press("Enter");
    await expect(page.getByRole("dialog")).toContainText(/Коснитесь|до трёх/);
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(count);
    await page.keyboard.press("Escape");
  };
  await button(page, "Я Аня").tap();
  await expectOffered(2);
  await page.getByRole("textbox").fill("Вика");
  await expectOffered(0);
  await page.goto("challenge/");
  await expectOffered(0);
});

test("each placement keeps its own dock, and the menu says nothing of its ships", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ placing: "p1" }) });
  await button(page, "Очистить").tap();
  await cell(page, "A8", OWN).tap();
  await expect(page.getByRole("log")).toContainText("A8");
  await link(page, "Меню").tap();
  await link(page, /^По сети/).waitFor();
  await expect(page.getByRole("log")).toBeEmpty();
  await withFriend(page, "Вызов другу");
  await button(page, "Очистить").tap();
  await page.goto("play/");
  await expectFleet(page, "A8-D8");
});
