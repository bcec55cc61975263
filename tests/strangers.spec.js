// «Найти соперника»: the queue, and a match with whoever it finds.

import { expect, test } from "./support/online-fixtures.js";
import { byTurn, connection, expectResult, miss, place, sink } from "./support/online.js";
import { button, fleet, link, title } from "./support/player.js";
import { startServer } from "./support/relay.js";

const FIND = "Найти соперника";

/** From the menu, as far as the wait. */
async function look(page) {
  await link(page, FIND).tap();
  return place(page);
}

const meet = async (...pages) => byTurn(await Promise.all(pages.map(look)));

async function putAway(page) {
  await button(page, "Ещё действия").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Убрать бой" }).tap();
  await button(page, "Да, убрать").tap();
}

test("two strangers go from the home screen to a rematch, and count in one row @quick", async ({
  server,
  phone,
}) => {
  const pages = [await phone(server.url), await phone(server.url)];
  await link(pages[0], FIND).tap();
  await expect(pages[0]).toHaveURL(/online\/\?find=1$/);
  await expect(connection(pages[0])).toHaveText("Ищем соперника…");
  await expect(pages[0].getByLabel("Ваше имя")).toHaveCount(0);
  await link(pages[1], FIND).tap();
  await expect(connection(pages[0])).toHaveText("Кто-то расставляет флот");
  const early = await place(pages[0]);
  await expect(connection(pages[1])).toHaveText("Соперник уже ждёт");
  const [first, second] = await byTurn([early, await place(pages[1])]);
  expect(first.decks.length, "the default rules, whatever the menu's are").toBe(17);
  await expect(connection(first.page)).toHaveText(/ \d\d.? на связи$/);
  await expect(first.page.getByRole("timer")).toHaveText(/^вы 0:[23]\d$/);

  for (const phrase of ["Привет!", "Удачи!", "Минутку"]) {
    await button(second.page, "Сказать").tap();
    await button(second.page, phrase).tap();
    await expect(first.page.locator(".bubble")).toHaveText(new RegExp(`^.+ \\d\\d.?: .?${phrase}`));
  }
  await button(second.page, "Сказать").tap();
  await expect(button(second.page, "Ой…")).toBeDisabled();
  await button(second.page, "Закрыть").tap();

  await sink(first, second);
  await expectResult(first, second);
  await button(second.page, "Ещё раз").tap();
  await button(first.page, "Сыграть").tap();
  const again = await byTurn(await Promise.all(pages.map(place)));
  expect(again[0].page).toBe(second.page);
  await sink(...again);
  await expectResult(...again);

  await button(first.page, "Ещё раз").tap();
  await button(second.page, "Отказаться").tap();
  await expect(connection(first.page)).toHaveText("Соперник вышел");
  await link(first.page, FIND).tap();
  const [third, fourth] = await byTurn([
    await place(first.page),
    await look(await phone(server.url)),
  ]);
  await miss(third, fourth);
  await button(first.page, "Сдаться").tap();
  await button(first.page, "Да, сдаться").tap();
  await link(first.page, "Разбор боя").tap();
  await expect(title(first.page)).toHaveText(/^Разбор/);
  await first.page.goto(`${server.url}stats/`);
  await expect(first.page.getByRole("row", { name: /^Незнакомцы/ })).toHaveText(
    /^Незнакомцы\s*1\s*2/,
  );
});

test("a stranger who walks out loses on time; and the computer is offered to one who is alone", async ({
  server,
  phone,
}) => {
  test.slow();
  const [stayer, leaver] = await meet(await phone(server.url), await phone(server.url));
  await miss(stayer, leaver);
  await leaver.page.goto("about:blank");

  const alone = await phone(server.url);
  await look(alone);
  await expect(button(alone, /^Компьютер/)).toHaveCount(0);
  await button(alone, /^Компьютер «.?Юнга/).tap({ timeout: 30_000 });
  await button(alone, "В бой").tap();
  await expect(alone).toHaveURL(/play\//);
  await alone.reload();
  await link(alone, "Меню").tap();
  await expect(link(alone, /Поиск идёт/)).toBeVisible();
  await button(alone, "Продолжить").tap();
  const board = () => alone.getByRole("grid").last().boundingBox();
  const before = await board();
  const other = await look(await phone(server.url));
  await expect(connection(other.page)).toHaveText("Кто-то ищет бой, но отвлёкся");
  await expect(alone.getByText("Нашёлся соперник")).toBeVisible();
  expect(await board()).toEqual(before);
  await link(alone, "К бою").tap();
  await byTurn([other, { page: alone }]);

  await expect(stayer.page.getByText("Победа по времени")).toBeVisible({ timeout: 100_000 });
  await expect(stayer.page.getByText("Флот соперника проверен")).toBeVisible();
  await leaver.page.goto(`${server.url}online/?find=1`);
  await expect(leaver.page.getByText("Поражение по времени")).toBeVisible();
});

test("one who leaves before the first shot costs the other only a search, and waits if they keep on", async ({
  server,
  phone,
}) => {
  const [stayer, leaver] = [await phone(server.url), await phone(server.url)];
  await meet(stayer, leaver);
  const decks = await fleet(stayer);
  expect(decks).toHaveLength(17);
  await putAway(leaver);
  await expect(stayer.getByText(/^Бой сорвался до первого выстрела/)).toBeVisible();

  await byTurn([await look(leaver), { page: stayer }]);
  await leaver.goto("about:blank");
  await expect(stayer.getByText(/^Бой сорвался до первого выстрела/)).toBeVisible();
  await leaver.goto(`${server.url}online/?find=1`);
  await expect(title(leaver)).toHaveText("Бой отменён");
  await button(leaver, FIND).tap();
  await expect(connection(leaver)).toHaveText("Пауза за брошенные бои");
  await expect(leaver.getByRole("timer")).toHaveText(/^0:[123]\d$/);
  await expect(connection(stayer)).toHaveText("Ищем соперника…");

  await expect(title(stayer)).toHaveText(/ход/i, { timeout: 40_000 });
  expect(await fleet(stayer)).toEqual(decks);
  await stayer.goto(`${server.url}stats/`);
  await expect(title(stayer)).toHaveText("Статистика");
  await expect(stayer.getByText("Незнакомцы")).toHaveCount(0);
});

test("two tabs are one player, and one who has gone to the menu is not paired", async ({
  server,
  phone,
}) => {
  const [gone, tab] = [await phone(server.url), await phone(server.url)];
  await look(gone);
  await link(gone, "Меню").tap();
  await look(tab);
  const otherTab = await tab.context().newPage();
  await otherTab.goto(tab.url());
  for (const page of [tab, otherTab]) {
    await expect(title(page)).toHaveText("Флот готов");
    await expect(connection(page)).toHaveText("Ищем соперника…");
  }
  await link(gone, FIND).tap();
  await expect(connection(gone)).toHaveText("Соперник уже ждёт");
  await byTurn([await place(gone), { page: tab }]);
  await expect(title(otherTab)).toHaveText(await title(tab).innerText());
  expect(otherTab.url()).toBe(tab.url());
});

test("with three servers strangers meet, and play on, while any one is dead", async ({
  phone,
  publish,
}, testInfo) => {
  const servers = await Promise.all(
    [1, 2, 3].map((it) => startServer(testInfo.outputPath(`${it}`))),
  );
  const { url } = await publish(
    servers.map((it) => it.relay),
    servers.map((it) => it.referee),
  );
  try {
    for (const server of servers) {
      const [first, second] = await meet(await phone(url), await phone(url));
      await miss(first, second);
      const waiting = await look(await phone(url));
      await server.kill();
      await miss(second, first);
      const later = await byTurn([waiting, await look(await phone(url))]);
      await miss(...later);
      await expect(later[1].page.getByRole("timer")).toBeVisible();
      await server.restart();
      await Promise.all([first, second, ...later].map(({ page }) => page.close()));
    }
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
  }
});

test("a site with no referee does not offer it", async ({ plainSite, phone }) => {
  const page = await phone(plainSite.url);
  await page.goto(`${plainSite.url}online/?find=1`);
  await expect(page.getByRole("alert")).toHaveText(/нет сервера, который ищет соперников/);
  await page.goto(plainSite.url);
  await expect(button(page, /^Вдвоём/)).toBeVisible();
  await expect(link(page, FIND)).toHaveCount(0);
  await link(page, /^По сети/).tap();
  await expect(link(page, "Бой по сети")).toBeVisible();
  await expect(link(page, FIND)).toHaveCount(0);
});

test("a reload keeps the match; one who is elsewhere is left, in a rematch too", async ({
  server,
  phone,
}) => {
  const [first, second] = await meet(await phone(server.url), await phone(server.url));
  const room = first.page.url();
  await first.page.reload();
  await second.page.waitForTimeout(7000);
  await sink(first, second);
  await expectResult(first, second);
  expect(second.page.url()).toBe(room);

  await button(first.page, "Ещё раз").tap();
  await button(second.page, "Сыграть").tap();
  const { decks } = await place(first.page);
  await link(second.page, "Меню").tap();
  await button(first.page, "Другой").tap();
  await expect(first.page.getByText(/^Бой сорвался/)).toBeVisible();

  const third = await look(await phone(server.url));
  await byTurn([first, third]);
  await link(third.page, "Меню").tap();
  await expect(first.page.getByText(/^Бой сорвался/)).toBeVisible({ timeout: 20_000 });
  await expect(link(third.page, /Бой отменён/)).toBeVisible();

  const pair = await byTurn([{ ...first, decks }, await look(second.page)]);
  expect(await fleet(first.page)).toEqual(decks);
  await sink(...pair);
  await expectResult(...pair);
  await link(pair[0].page, "Меню").tap();
  await expect(connection(pair[1].page)).toHaveText("Соперник вышел");
  await pair[0].page.goBack();
  await expect(title(pair[0].page)).toHaveText("Победа!");
});
