// Online, both phones count one result, and each screen tells what is so.

import { expect, test } from "./support/online-fixtures.js";
import {
  begin,
  connection,
  expectResult,
  fireAtWater,
  invite,
  join,
  miss,
  sink,
} from "./support/online.js";
import { show } from "./support/phone.js";
import { button, link, title, withFriend } from "./support/player.js";
import { ROOM, storedRoom } from "./support/rooms.js";

const rows = (page) =>
  page.getByRole("group", { name: /^(Начатые бои|Бои по сети)$/ }).getByRole("link");

async function inBattle({ server, phone }, prepare = async () => {}) {
  const [host, guest] = [await phone(server.url), await phone(server.url)];
  await prepare(host, guest);
  await join(guest, await invite(host));
  return begin(host, guest);
}

async function expectScore(page, server, score) {
  await page.goto(`${server.url}stats/`);
  await expect(page.getByRole("row", { name: new RegExp(`^(Аня|Боря) ${score}$`) })).toBeVisible();
}

test("with no referee, one who gives up and puts the match away while the friend is gone has lost on both phones", async ({
  plainSite: server,
  phone,
}) => {
  const [first, second] = await inBattle({ server, phone });
  await first.page.goto("about:blank");
  await button(second.page, "Ещё действия").tap();
  await expect(button(second.page, "Убрать бой")).toHaveCount(0);
  await second.page.getByRole("dialog").getByRole("button", { name: "Сдаться" }).tap();
  await button(second.page, "Да, сдаться").tap();
  await expect(title(second.page)).toHaveText("Поражение");
  await expect(link(second.page, "Разбор боя")).toHaveCount(0);
  await button(second.page, "Ещё действия").tap();
  await button(second.page, "Закончить серию").tap();
  await button(second.page, "Да, закончить").tap();
  await expectScore(second.page, server, "0 1");

  await expectScore(first.page, server, "1 0");
  // The winner's fleet still comes, and with it the review.
  await expect(link(second.page, /^Поражение/)).toHaveAttribute("href", /review/);
});

test("a sunk friend who never shows their fleet has lost", async ({ page, resume }) => {
  const room = storedRoom(([host, guest]) => [host, guest.slice(0, -1)]);
  await resume(room, `online/?room=${ROOM}`);
  await expect(title(page)).toHaveText("Победа!");
  await expect(page.getByText("Флот соперника не подтверждён")).toBeVisible();
  await page.goto("stats/");
  await expect(page.getByRole("row", { name: "Боря 1 0" })).toBeVisible();
});

test("unnamed friends are told apart, and a score follows one who takes a name", async ({
  server,
  phone,
}) => {
  const [host, ...guests] = await Promise.all([1, 2, 3].map(() => phone(server.url)));
  const resign = async (guest) => {
    await begin(host, guest);
    await button(guest, "Сдаться").tap();
    await button(guest, "Да, сдаться").tap();
    await expect(title(host)).toHaveText("Победа!");
  };
  for (const guest of guests) {
    await host.goto(server.url);
    await join(guest, await invite(host), "");
    await resign(guest);
  }
  await host.goto(server.url);
  await expect(rows(host)).toHaveText([/Друг «.+ \d\d»/, /Друг «.+ \d\d»/]);
  expect(new Set(await rows(host).allTextContents()).size).toBe(2);

  await join(guests[0], await invite(host), "Боря");
  await resign(guests[0]);
  await expectScore(host, server, "2 0");
  await expect(host.getByRole("row", { name: /^Друг «.+» 1 0$/ })).toBeVisible();
});

test("a CDN's `Age` moves no clock, and a guess about the clock deletes nothing", async ({
  server,
  phone,
}) => {
  const DAY = 86_400;
  const headers = { age: "200000" };
  const behindCdn = (page) =>
    page.route("**/relays.json", async (route) => {
      const date = new Date().toUTCString();
      await route.fulfill({ response: await route.fetch(), headers: { date, ...headers } });
    });
  const [first, second] = await inBattle({ server, phone }, async (...pages) => {
    for (const page of pages) await behindCdn(page);
  });
  await sink(first, second);
  await expectResult(first, second);

  headers.date = new Date(Date.now() + 90 * DAY * 1000).toUTCString();
  await first.page.goto(server.url);
  await first.page.waitForTimeout(2000);
  await expect(rows(first.page)).toHaveCount(1);
});

test("the screen stays on during a match, and not after it", async ({ server, phone }) => {
  const [first, second] = await inBattle({ server, phone }, async (...pages) => {
    for (const page of pages) {
      await page.addInitScript(() => {
        window.locks = 0;
        navigator.wakeLock.request = async () => {
          window.locks += 1;
          return { release: async () => (window.locks -= 1) };
        };
      });
      await page.reload();
    }
  });
  const expectLocks = (count) => expect.poll(() => second.page.evaluate("locks")).toBe(count);
  await expectLocks(1);
  await show(second.page, "hidden");
  await expectLocks(0);
  await show(second.page, "visible");
  await expectLocks(1);
  await sink(first, second);
  await expectLocks(0);
});

test("with no referee, a friend whose network is cut is said not to answer, in the menu too", async ({
  plainSite,
  phone,
}) => {
  const [first, second] = await inBattle({ server: plainSite, phone });
  await expect(first.page.getByRole("timer")).toHaveCount(0);
  await expect(connection(first.page)).toHaveText("Соперник на связи");
  await second.page.context().setOffline(true);
  await fireAtWater(first, second);
  await expect(connection(first.page)).toHaveText("Соперник не отвечает", { timeout: 10_000 });
  for (const [{ page }, told] of [
    [first, /не отвечает$/],
    [second, /Нет интернета$/],
  ]) {
    await link(page, "Меню").tap();
    await expect(rows(page)).toHaveText(told);
  }
});

test("a phrase reaches the help, and an offer the review, where it can be declined", async ({
  server,
  phone,
}) => {
  const [first, second] = await inBattle({ server, phone });
  await link(second.page, "Помощь").tap();
  await button(first.page, "Сказать").tap();
  await button(first.page, "Удачи!").tap();
  await expect(second.page.locator(".bubble")).toHaveText(/: Удачи!/);
  await expect(connection(first.page)).toHaveText("Соперник на связи");
  await button(second.page, "Назад").tap();
  await sink(first, second);
  await expectResult(first, second);

  await link(second.page, "Разбор боя").tap();
  await link(second.page, "К результату боя").tap();
  await expect(button(second.page, "Ещё раз")).toBeVisible();
  await link(second.page, "Разбор боя").tap();
  await button(first.page, "Ещё раз").tap();
  await expect(second.page.getByRole("alert")).toContainText("зовёт сыграть ещё");
  await expect(second.page).toHaveTitle(/^● Ещё раз\?/);
  await button(second.page, "Сыграть").tap();

  const [next, other] = await begin(first.page, second.page);
  await sink(next, other);
  await button(next.page, "Ещё раз").tap();
  await button(other.page, "Отказаться").tap();
  await button(other.page, "Да, закончить").tap();
  await expect(title(other.page)).toHaveText("Поражение");
  await expect(link(next.page, "Новый бой")).toBeVisible();
});

test("of two tabs one rings", async ({ server, phone }) => {
  const [first, second] = await inBattle({ server, phone });
  const tabs = [second.page, await second.page.context().newPage()];
  await tabs[1].goto(server.url);
  // Chance is seeded by a tab's count of loads, and the two must draw different names.
  await tabs[1].evaluate(() => (window.name = "50"));
  await tabs[1].reload();
  await rows(tabs[1]).waitFor();
  for (const tab of tabs) {
    await tab.evaluate(() => {
      window.bells = 0;
      navigator.vibrate = (pattern) =>
        Boolean((window.bells += Number(`${pattern}` === "60,80,60")));
    });
  }
  await miss(first, second);
  await expect(rows(tabs[1])).toHaveText(/Ваш ход/);
  const bells = await Promise.all(tabs.map((tab) => tab.evaluate("bells")));
  expect(bells.sort()).toEqual([0, 1]);
});

test("many invites are folded, told apart and removable", async ({ server, phone }) => {
  const host = await phone(server.url, {}, { viewport: { width: 375, height: 553 } });
  const addresses = [];
  for (let count = 0; count < 8; count += 1) {
    addresses.push(await invite(host));
    await link(host, "Меню").tap();
  }
  await expect(button(host, "Против компьютера")).toBeInViewport({ ratio: 1 });
  await button(host, "Ещё 6").tap();
  await expect(rows(host)).toHaveCount(8);
  await link(host, /^По сети с другом/).tap();
  await button(host, /^Убрать: /)
    .first()
    .waitFor();
  expect(new Set(await rows(host).allTextContents()).size).toBe(8);
  await button(host, /^Убрать: /)
    .first()
    .tap();
  await button(host, "Да, убрать").tap();
  await expect(rows(host)).toHaveCount(7);
  const guest = await phone(addresses.at(-1));
  await expect(guest.getByRole("alert")).toContainText("больше не действует");
});

test("a guest who has left is told so by the invite", async ({ server, phone }) => {
  const [host, guest] = [await phone(server.url), await phone(server.url)];
  const address = await invite(host);
  await join(guest, address);
  await expect(connection(guest)).toHaveText("Соперник на связи");
  await button(guest, "Ещё действия").tap();
  await button(guest, "Убрать бой").tap();
  await button(guest, "Да, убрать").tap();
  await expect(title(host)).toHaveText("Соперник вышел");
  await guest.goto(address);
  await expect(guest.getByRole("alert")).toContainText(/вы(шли|шел) из (этого )?боя/i);
});

test("a relay that wants a login is said to", async ({ server, phone }) => {
  const page = await phone(server.url);
  await page.routeWebSocket(/relay/, (socket) =>
    socket.onMessage((text) => {
      socket.send(JSON.stringify(["CLOSED", JSON.parse(text)[1], "auth-required: log in"]));
    }),
  );
  await page.goto(`${server.url}online/?new=1`);
  await expect(connection(page)).toHaveText("Сервер требует входа");
});

test.describe(() => {
  test.use({ expectedErrors: /Content Security Policy|WebSocket/ });

  test("a relay that the publisher adds reaches a returning player", async ({
    server,
    phone,
    publish,
  }) => {
    const site = await publish([]);
    const page = await phone(site.url, {}, { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await button(page, "Против компьютера").tap();
    await link(page, "Меню").tap();
    await withFriend(page, "Бой по сети");
    await expect(link(page, /^Вызов другу/)).toBeVisible();

    await publish([server.relay]);
    await page.reload();
    await expect(connection(page)).toHaveText("Ждём друга", { timeout: 40_000 });
  });
});

test("«Открыть ссылку» takes an invite with the message around it", async ({ server, phone }) => {
  const [host, guest] = [await phone(server.url), await phone(server.url)];
  const address = await invite(host);
  const open = async (text) => {
    await guest.getByRole("textbox").fill(text);
    await button(guest, "Открыть").tap();
  };
  await withFriend(guest, "Открыть ссылку");
  await open("Привет!");
  await expect(guest.getByRole("alert")).toContainText("нет ссылки на бой");
  await open(`Аня, [12:00]\nСыграем? ${address.slice(0, -20)}\u200b ${address.slice(-20)}. Жду`);
  await expect(button(guest, "Играть")).toBeVisible();
  await button(guest, "Назад").tap();
  await button(guest, "Открыть ссылку").tap();
  await open(`Бой дня: 40 выстрелов\n${server.url}daily/`);
  await expect(title(guest)).toHaveText("Бой дня");
});
