// Matches, challenges and the history under a fleet of the player's own.

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  addressIn,
  button,
  cell,
  exportFile,
  fire,
  fleet,
  importFile,
  link,
  playToTheEnd,
  radio,
  read,
  share,
  title,
  toggle,
} from "./support/player.js";
import { allCells } from "./support/referee.js";
import { customGame, ownFleet, wonGame } from "./support/saves.js";

/** Shares the review, and opens it on another phone at one side's shots. */
async function reviewElsewhere(page, freshPage, side) {
  await link(page, "Разбор боя").tap();
  const address = addressIn(await share(page));
  expect(address).toContain("review/#r3");
  const other = await freshPage();
  await other.goto(address);
  await expect(other.getByRole("meter").first()).toBeVisible();
  await radio(other, side).tap();
  await expect(other.getByRole("gridcell")).toHaveCount(25);
  return other;
}

test("against the computer, to the review and its link", async ({ page, resume, freshPage }) => {
  await resume({ settings: { ...ownFleet("5x5:3,2"), level: "admiral" } }, "./");
  await button(page, "Против компьютера").tap();
  await expect(page.getByText("5×5 (3, 2), корабли не касаются")).toBeVisible();
  await button(page, "В бой").tap();
  await playToTheEnd(page);
  await reviewElsewhere(page, freshPage, "Адмирал");
  await expect(page.getByRole("status").filter({ hasText: "не подглядывал" })).toBeVisible();
});

test("for two, to the review and its link", async ({ page, resume, freshPage }) => {
  await resume({ settings: ownFleet("5x5:2,1", "touching") }, "./");
  await button(page, "Вдвоём на одном телефоне").tap();
  await button(page, "В бой").tap();
  await button(page, "Я P2").tap();
  const decks = await fleet(page);
  await button(page, "В бой").tap();
  await button(page, "Я P1").tap();
  await fire(page, ...decks);
  await expect(title(page)).toHaveText("Победитель — P1");
  await reviewElsewhere(page, freshPage, "P1");
});

test("a challenge carries the fleet, and no salvos, there and back", async ({
  page,
  resume,
  freshPage,
}) => {
  await resume({ settings: { ...ownFleet("6x6:2,1"), salvo: true } }, "challenge/");
  const decks = await fleet(page);
  await button(page, "Готово").tap();
  await expect(page.getByText(/Адмирал топит этот флот за \d+/)).toBeVisible();
  const friend = await freshPage();
  await friend.goto(addressIn(await share(page, "Отправить вызов")));
  await expect(friend.getByText("6×6 (2, 1), корабли не касаются")).toBeVisible();
  await fire(friend, ...decks);
  await link(friend, /^Ответный вызов/).tap();
  expect([(await read(friend, OWN)).length, (await fleet(friend)).length]).toEqual([36, 3]);

  await page.goto("daily/");
  expect(await read(page)).toHaveLength(100);
});

test("a tight fleet moves where there is room, and says where there is none", async ({
  page,
  resume,
}) => {
  const said = page.getByRole("status");
  await resume({ settings: ownFleet("5x5:1,1,1,1,1,1,1,1,1") }, "./");
  await button(page, "Против компьютера").tap();
  await button(page, "Случайно").tap();
  await expect(said).toHaveText("Иначе этот флот не расставить.");

  await resume({ settings: ownFleet("5x5:5,5,5,5,5", "touching") }, "challenge/");
  for (let deal = 0; deal < 3; deal += 1) {
    await cell(page, "A1", OWN).tap();
    await button(page, "Повернуть").tap();
    await expect(said).toContainText("пришлось подвинуть");
    const before = await cell(page, "A1", OWN).getAttribute("aria-label");
    await button(page, "Случайно").tap();
    await cell(page, "A1", OWN).tap();
    await expect(cell(page, "A1", OWN)).toHaveAccessibleName(/выбран/);
    await expect(cell(page, "A1", OWN)).not.toHaveAccessibleName(before);
    await button(page, "Случайно").tap();
  }

  const rules = { fleet: "5x5:5,5,5,5", spacing: "touching" };
  await resume({ match: customGame({ rules, fleet: "A1-E1 A2-E2 A3-E3 A4-E4", placing: "p1" }) });
  await cell(page, "C1", OWN).tap();
  await cell(page, "C5", OWN).tap();
  expect((await fleet(page)).join(" ")).toMatch(/^A2 .* E5$/);
});

test("records and habits are kept apart by fleet and by salvos, here and after a move", async ({
  page,
  resume,
  freshPage,
}) => {
  const six = { fleet: "6x6:2,1", spacing: "touching" };
  await resume(
    {
      "game/1": wonGame({ id: 1 }),
      "game/2": customGame({ id: 2, rules: six, shots: "A1=x B1=A1-B1 F6=o, F6=o, E5=E5" }),
      "game/3": customGame({ id: 3, shots: "A1=x B1=A1-B1 E5=E5" }),
      "game/4": customGame({
        id: 4,
        rules: { salvo: true },
        shots: "A3=o B3=o, A3=o B3=o, A1=x B1=A1-B1, C3=o, D3=o E5=E5",
      }),
    },
    "stats/?fleet=quick",
  );
  const file = await exportFile(page);
  const other = await freshPage();
  await other.goto("stats/?fleet=quick");
  await importFile(other, file, "боёв: 4");

  for (const phone of [page, other]) {
    const records = phone.getByRole("row", { name: "Юнга" }).last().getByRole("cell");
    await expect(link(phone, /Победа!/)).toContainText([
      "5×5 (2, 1), залпами · 6",
      "5×5 (2, 1) · 3",
      "6×6 (2, 1), можно вплотную · 4",
      "Быстрый · 14",
    ]);
    await radio(phone, "5×5 (2, 1)").tap();
    await expect(records).toHaveText(["3", "—"]);
    await toggle(phone, "Залп").tap();
    await phone.waitForURL(/salvo/);
    await phone.reload();
    await expect(records).toHaveText(["6", "—"]);
    await expect(phone.getByRole("img", { name: "Где вы ставите корабли" })).toBeVisible();
    await radio(phone, "6×6 (2, 1)").tap();
    await expect(phone.getByRole("heading", { name: /^Рекорды/ })).toHaveCount(0);
    await expect(phone.getByRole("img", { name: "Где вы ставите корабли" })).toHaveCount(0);
    await toggle(phone, "Залп").tap();
    await expect(records).toHaveText(["—", "4"]);
  }
});

test("a bad fleet in a challenge's address gets its cause", async ({ page }) => {
  await page.goto("challenge/?fleet=5X5:1,5,5,5&spacing=apart");
  await expect(page.getByRole("alert")).toContainText("пришлось бы касаться");
  await page.goto("challenge/?fleet=6x6:6,1");
  await expect(page.getByRole("alert")).toContainText("от 1 до 5 клеток");
});

test("nothing is said of the shots of a computer that never fired", async ({ page, resume }) => {
  const rules = { fleet: "5x5:5,5,5,5,5", spacing: "touching" };
  const shots = allCells(5).slice(0, -1).join(" ");
  await resume({ match: customGame({ rules, fleet: "A1-E1 A2-E2 A3-E3 A4-E4 A5-E5", shots }) });
  await fire(page, "E5");
  await button(page, "Ещё раз").waitFor();
  await expect(link(page, "Каждый выстрел компьютера")).toBeHidden();
  await link(page, "Разбор боя").tap();
  await expect(page.getByRole("meter").first()).toBeVisible();
  await expect(page.getByText(/подглядывал|выдержал/)).toHaveCount(0);
  await radio(page, "Юнга").tap();
  await expect(page.getByRole("status")).toHaveText("Весь бой: 0 выстрелов");
});
