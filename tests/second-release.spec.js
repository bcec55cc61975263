// What the second release stored and shared while it was played by touch, opened by this one.
// `storage` is Аня's phone. Боря's, `friend-storage`, has the other seat of their online rematch.

import { readFile } from "node:fs/promises";

import { expect, test as base } from "./support/online-fixtures.js";
import { byTurn, connection, expectResult, sink } from "./support/online.js";
import {
  OWN,
  addressIn,
  button,
  exportFile,
  fire,
  fleet,
  importFile,
  link,
  radio,
  share,
  shotsAt,
  title,
  toggle,
} from "./support/player.js";
import { historyIn, reviewedBoards, storedValues } from "./support/releases.js";
import { fireSalvo } from "./support/salvos.js";

const sample = (name) => readFile(`tests/samples/release-2/${name}.json`, "utf8");
const [storage, friendsStorage, links] = await Promise.all(
  ["storage", "friend-storage", "links"].map(async (name) => JSON.parse(await sample(name))),
);
const HISTORY = await sample("history");

/** Some minutes after the samples were made. An online match goes by its server's clock. */
const THEN = "2026-12-30T03:30+03:00";

// Both phones have the same room, so each test has a relay that has never heard of it.
const test = base.extend({ baseURL: ({ server }, use) => use(server.url) });

test.use({ timezoneId: "Europe/Moscow" });

const card = (page, name) => page.getByRole("group", { name, exact: true });
const boards = async (page) => [await shotsAt(page), await shotsAt(page, OWN)];

async function expectNothingSetAside(page) {
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("set-aside");
}

test.describe("its phone", () => {
  // The stored language must win over the browser's.
  test.use({ locale: "en-GB" });
  test.beforeEach(({ page }) => page.clock.setFixedTime(THEN));
  test.afterEach(({ page }) => expectNothingSetAside(page));

  test("goes on with both matches", async ({ page, resume }) => {
    await resume(storedValues(storage), "./");
    await button(card(page, "Вдвоём"), "Продолжить").tap();
    await button(page, "Я Вера").tap();
    expect(await boards(page)).toEqual([[], ["A1", "B1"]]);
    await fire(page, "A4", "A5", "E3");
    await expect(title(page)).toHaveText("Победитель — Вера");

    await link(page, "Меню").tap();
    await button(card(page, "С компьютером"), "Продолжить").tap();
    expect(await boards(page)).toEqual([
      ["A1", "C3"],
      ["D1", "A2"],
    ]);
    await fireSalvo(page, "A2 D2");
    await expect(title(page)).toHaveText("Победа!");
    await link(page, "Разбор боя").tap();
    await expect(page.getByText(/^Компьютер не подглядывал/)).toBeVisible();
    await expect(page.getByText("План № 493805.")).toBeVisible();
  });

  test("keeps its settings, its layouts and its challenge", async ({ page, resume }) => {
    await resume(storedValues(storage), "settings/");
    for (const name of ["Тёмная", "Быстро"]) await expect(radio(page, name)).toBeChecked();
    await page.goto("rules/");
    for (const control of [radio(page, "Свой"), toggle(page, "Залп"), toggle(page, /^Новый план/)])
      await expect(control).toBeChecked();
    await expect(page.getByRole("group").getByRole("status")).toHaveText(
      "5×5 0 0 0 1 1".split(" "),
    );
    await toggle(page, "Залп").tap();
    await expect(toggle(page, "После попадания — ещё выстрел")).toBeChecked();
    await button(page, "Готово").tap();
    await button(card(page, "Вдвоём"), "Начать заново").tap();
    await button(page, "Да, бросить бой").tap();

    const savedLayout = async () => {
      await button(page, "Избранное").tap();
      await button(page, "Расстановка 1").tap();
      return fleet(page);
    };
    await button(page, "Вдвоём на одном телефоне").tap();
    await expect(title(page)).toHaveText("Расстановка: Аня");
    await button(page, "В бой").tap();
    await button(page, "Я Вера").tap();
    expect(await savedLayout()).toEqual(["B1", "B2", "D5"]);

    // Only the stored draft makes this fleet the player's own.
    await page.goto(links["own-challenge"]);
    await expect(button(page, "Отправить вызов")).toBeVisible();
    await page.goto("challenge/");
    expect(await savedLayout()).toEqual(["B3", "C3", "E4"]);
  });

  test("goes on with the daily fleet, the practice and the training", async ({ page, resume }) => {
    await resume(storedValues(storage), "daily/");
    expect(await shotsAt(page)).toEqual(["C3", "E5"]);
    await page.goto("practice/?day=20811");
    await expect(title(page)).toHaveText("Тренировочный бой");
    expect(await shotsAt(page)).toEqual(["B2"]);
    await page.goto("training/");
    await expect(link(page, /^По линии/)).toContainText("верно 0 из 2");
  });

  test("has its whole history, and a challenge there takes its score", async ({ page, resume }) => {
    await resume(storedValues(storage), "stats/");
    await expectStatistics(page);
    expect(historyIn(await exportFile(page))).toEqual(historyIn(HISTORY));
    await page.goto(links["challenge-score"]);
    await expect(title(page)).toHaveText("Дуэль выиграна");
    await expect(page.getByText("3 : 5")).toBeVisible();
    await page.goto("hunt/");
    await expect(title(page)).toHaveText("Дуэль выиграна");
    await page.goto(links["duel-reply"]);
    await expect(title(page)).toHaveText("Дуэль проиграна");
  });
});

test("its other phone's duel takes the score", async ({ page, resume }) => {
  await resume(storedValues(friendsStorage), links["duel-score"]);
  await expect(title(page)).toHaveText("Дуэль выиграна");
  await expect(page.getByText("3 : 4")).toBeVisible();
  await expectNothingSetAside(page);
});

async function expectStatistics(page) {
  await expect(page.getByRole("listitem")).toHaveText([
    /^Тренировочный бой.*Стандартный · 18 выстрелов$/,
    /^Победа! · Боря.*5×5 \(2, 1\) · 1 выстрел$/,
    /^Вызов друга.* · 3 выстрела$/,
    /^Дуэль проиграна, 3 : 4 · Боря.* · 4 выстрела$/,
    /^Поражение · Юнга.*новый план · 6 выстрелов$/,
  ]);
  for (const name of ["Юнга 0 1", "Боря 1 0"])
    await expect(page.getByRole("row", { name })).toBeVisible();
  // That release had cached 15, 73, 76 and 93, by the chances of the shots.
  await expect(page.getByRole("img", { name: /^Мастерство.*: 93, 92, 95, 85$/ })).toBeVisible();
}

test("its history file is imported whole", async ({ page }) => {
  await page.goto("stats/");
  await importFile(page, HISTORY, "Добавлено боёв: 5");
  await expectStatistics(page);
  const [before, after] = [HISTORY, await exportFile(page)].map(historyIn);
  expect([after.games, after.training]).toEqual([before.games, before.training]);
});

test("its reviews open, and are shared whole", async ({ page }) => {
  for (const [name, told] of [
    ["computer", /^Компьютер не подглядывал/],
    ["online-resigned", "Сдавшаяся сторона: P2"],
    ["practice", "Игрок · 18 выстрелов"],
  ]) {
    await page.goto(links[name]);
    await expect(page.getByText(told)).toBeVisible();
    const shared = addressIn(await share(page));
    const boards = await reviewedBoards(page);
    await page.goto("about:blank");
    await page.goto(shared);
    expect(await reviewedBoards(page), name).toEqual(boards);
  }
});

test("its challenges and duels open on another phone", async ({ page }) => {
  for (const [name, told, decks] of [
    ["duel-reply", /Боря прячет флот.*автора вызова — 3\sвыстрела/, "C4 C5 E5"],
    ["challenge-reply", /Аня прячет флот.*автора вызова — 3\sвыстрела/, "D1 D2 A4"],
    ["challenge-received", "5×5 (2, 1), корабли не касаются", "B2 C2 E2"],
    ["duel-sent", "Аня прячет флот", "A1 A2 A4"],
  ]) {
    await page.goto(links[name]);
    await expect(page.getByText(told)).toBeVisible();
    await fire(page, ...decks.split(" "));
    await expect(page).toHaveURL(/summary/);
  }
});

/** Opens the match on both phones. It is the host's turn. */
async function resumeOnline(server, phone) {
  const friends = [];
  for (const stored of [storage, friendsStorage]) {
    const page = await phone(server.url, storedValues(stored));
    await link(page, /^По сети: /).tap();
    friends.push({ page, decks: await fleet(page) });
  }
  expect(await byTurn(friends)).toEqual(friends);
  await expect(connection(friends[0].page)).toHaveText("Соперник на связи");
  return friends;
}

test("its two phones play their online match to the end", async ({ server, phone }) => {
  const [host, guest] = await resumeOnline(server, phone);
  expect(await boards(host.page)).toEqual([
    ["A1", "D3"],
    ["A1", "B1"],
  ]);
  await sink(host, guest);
  await expectResult(host, guest);
  await expect(host.page.getByText("2 : 0")).toBeVisible();
  for (const { page } of [host, guest]) await expectNothingSetAside(page);
});

test("its private link still moves the seat", async ({ server, phone }) => {
  const [host, guest] = await resumeOnline(server, phone);
  const page = await phone(server.url + links.seat);
  await button(page, "Продолжить здесь").tap();
  await expect(title(guest.page)).toHaveText("Бой в другом браузере");
  await sink(host, guest);
  await expectResult(host, { page });
});

test("its invite opens", async ({ page, resume }) => {
  // With no answer from the host, the game goes by the phone's clock.
  await page.route("**/relays.json", (route) => route.abort());
  await page.clock.setFixedTime(THEN);
  await resume({ relays: storage["sea-battle/relays"] }, links.invite);
  await expect(page.getByText("Аня зовёт вас в морской бой")).toBeVisible();
  await expect(page.getByText("5×5 (2, 1), корабли не касаются")).toBeVisible();
});
