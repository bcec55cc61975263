// A match with a friend who isn't there: the referee, its clocks and its pushes.

import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";

import { WITH_MOTION, openWith } from "./support/fixtures.js";
import { expect, test } from "./support/online-fixtures.js";
import {
  begin,
  connection,
  expectResult,
  fireAtWater,
  invite,
  join,
  miss,
  place,
  sink,
} from "./support/online.js";
import { OWN, button, link, radio, shotsAt, title, toggle } from "./support/player.js";
import { deliver, startPushService } from "./support/push.js";
import { startServer } from "./support/relay.js";
import { ownFleet } from "./support/saves.js";

const DAY = 24 * 3600 * 1000;
const timer = (page) => page.getByRole("timer");
const rows = (page) => page.getByRole("group", { name: "Начатые бои" }).getByRole("link");

/** Closes the game, and returns what opens it again. */
async function close(page) {
  const address = page.url();
  await page.goto("about:blank");
  return () => page.goto(address);
}

/** Waits until the referee has a chart. */
const sealed = (page) =>
  page.waitForFunction(() =>
    Object.values(localStorage).some((it) => it.includes('"has_sealed":true')),
  );

async function liveMatch(url, phone) {
  const [host, guest] = [await phone(url), await phone(url)];
  await link(host, /^По сети с другом/).tap();
  await radio(host, "На время").tap();
  await host.goBack();
  const address = await invite(host);
  await guest.goto(address);
  await expect(guest.getByText(/^На время: 30 секунд/)).toBeVisible();
  await join(guest, address);
  await expect(timer(guest)).toHaveText(/^вы 1:[23]\d$/);
  return [host, guest];
}

test("a whole match and an offer of the next, with one profile closed at any time @quick", async ({
  server,
  phone,
}) => {
  const host = await phone(server.url, { settings: ownFleet("6x6:3,2") }, WITH_MOTION);
  const address = await invite(host);
  const anya = await place(host);
  await sealed(host);
  const openHost = await close(host);

  const guest = await phone(address);
  await expect(guest.getByText(/^Без спешки: три дня на ход/)).toBeVisible();
  await join(guest, address);
  const borya = await place(guest);
  await sink(borya, anya, 2);
  await fireAtWater(borya, anya);
  await expect(title(guest)).toHaveText("Ход соперника");
  await expect(timer(guest)).toHaveText("соперник 3 дн.");
  const openGuest = await close(guest);

  await host.goto(server.url);
  await expect(rows(host)).toHaveText(/БоряВаш ход · до /);
  await rows(host).tap();
  const counts = new Set();
  await expect
    .poll(async () => counts.add((await shotsAt(host, OWN)).length).has(4), { intervals: [50] })
    .toBe(true);
  expect([...counts], "the shots land one by one").toEqual(expect.arrayContaining([1, 2, 3]));
  await expect(timer(host)).toHaveText("вы 3 дн.");
  await fireAtWater(anya, borya);
  await expect(title(host)).toHaveText("Ход соперника");
  await close(host);

  await openGuest();
  await sink(borya, anya);
  await expect(guest.getByText("Флот соперника проверен")).toBeVisible();
  await button(guest, "Ещё раз").tap();
  await expect(button(guest, "Ждём соперника")).toBeVisible();
  await guest.waitForTimeout(1000);
  await close(guest);

  await openHost();
  await expect(title(host)).toHaveText("Поражение");
  await button(host, "Сыграть").tap();
  await place(host);
  await expect(host.getByText("Бой начнётся, когда соперник расставит флот.")).toBeVisible();
  await close(host);
  await guest.goto(address);
  await place(guest);
  await expect(title(guest)).toHaveText("Ход соперника");
});

test("the live clock runs out, and the summary, the history and the review say so", async ({
  server,
  phone,
}) => {
  test.slow();
  // One after the other: the phones share a clipboard, which carries each invite.
  const idle = await liveMatch(server.url, phone);
  const [first, second] = await begin(...(await liveMatch(server.url, phone)));
  await miss(first, second);
  await expect(timer(second.page)).toHaveText(/^вы 0:[23]\d$/);
  await link(second.page, "Меню").tap();
  await expect(second.page.getByText("Вас ждут в бою на время")).toBeVisible();
  await link(second.page, "К бою").tap();
  await expect(timer(first.page)).toHaveText(/^его запас 0:5\d$/, { timeout: 45_000 });
  await expect(timer(second.page)).toHaveClass(/short/, { timeout: 50_000 });
  await expect(first.page.getByText("Победа по времени")).toBeVisible({ timeout: 30_000 });
  await expect(second.page.getByText("Поражение по времени")).toBeVisible();
  await expectResult(first, second);
  await first.page.goto(`${server.url}stats/`);
  await link(first.page, /^Победа по времени · Аня/).tap();
  await expect(first.page.getByText(/решён по времени.*Аня/)).toBeVisible();

  // Before the first shot it only calls the match off.
  for (const page of idle) await expect(title(page)).toHaveText("Бой отменён");
  for (const page of idle) await button(page, "Ещё раз").tap();
  await begin(...idle);
});

test("after three days the one who waits may claim the win", async ({
  server,
  phone,
}, testInfo) => {
  const [host, guest] = [await phone(server.url), await phone(server.url)];
  await join(guest, await invite(host));
  await miss(...(await begin(host, guest)));
  const [openHost, openGuest] = [await close(host), await close(guest)];

  const clock = testInfo.outputPath("relay/referee/clock");
  await expect.poll(() => existsSync(clock)).toBe(true);
  await server.kill();
  await writeFile(clock, String(Number(await readFile(clock, "utf8")) + 3 * DAY + 60_000));
  await server.restart();
  // A host that tells no time leaves the phone to its own clock.
  await guest.route("**/relays.json", (route) => route.abort());
  await guest.clock.setSystemTime(Date.now() + 3 * DAY + 60_000);
  await openGuest();
  await button(guest, "Ждать").tap();
  await expect(button(guest, "Забрать победу")).toHaveCount(0);
  await button(guest, "Ещё действия").tap();
  await button(guest, "Забрать победу").tap();
  await expect(guest.getByText("Победа по времени")).toBeVisible();
  await openHost();
  await expect(host.getByText("Поражение по времени")).toBeVisible();
});

test("a server that is killed in a live match costs nobody any time", async ({ server, phone }) => {
  const [first, second] = await begin(...(await liveMatch(server.url, phone)));
  await miss(first, second);
  await first.page.waitForLoadState("networkidle");
  await server.kill();
  await expect(connection(second.page)).toHaveText("Нет связи с сервером");
  await expect(timer(second.page)).toHaveCount(0);
  await second.page.waitForTimeout(35_000);
  await server.restart();
  await expect(timer(second.page)).toHaveText(/^вы 0:[2-4]\d$/);
  await miss(second, first);
  await sink(first, second);
  await expectResult(first, second);
});

test("a static host lists a referee, and the friend's phone answers when that is gone", async ({
  server,
  phone,
  publish,
}, testInfo) => {
  const referee = await startServer(testInfo.outputPath("referee"));
  try {
    const site = await publish([server.relay], [referee.referee]);
    const [host, guest] = [await phone(site.url), await phone(site.url)];
    await join(guest, await invite(host));
    const [first, second] = await begin(host, guest);
    await expect
      .poll(() =>
        host.evaluate(() => JSON.stringify(localStorage).split('has_sealed\\":true').length),
      )
      .toBe(3);
    const openHost = await close(host);
    await sink(first, second, 2);
    await expect.poll(() => shotsAt(guest)).toHaveLength(1);

    await referee.kill();
    await sink(first, second, 1);
    await expect(connection(guest)).toHaveText("Нет ни соперника, ни судьи");
    await openHost();
    await expect.poll(() => shotsAt(guest)).toHaveLength(2);
    await sink(first, second);
    await expectResult(first, second);
  } finally {
    await referee.kill();
  }
});

test("a push tells an absent player of their turn, and opens the match", async ({
  freshPage,
  phone,
}, testInfo) => {
  const service = await startPushService();
  const server = await startServer(testInfo.outputPath("relay"), "dist", [
    "--push-service",
    service.origin,
  ]);
  try {
    const host = await freshPage({ serviceWorkers: "allow" });
    const pushes = await service.enrol(host.context());
    await openWith(host, server.url, { settings: ownFleet("5x5:2,1") });
    await host.evaluate(() => (navigator.setAppBadge = async (count) => (window.badge = count)));
    const address = await invite(host);
    const anya = await place(host);
    await expect(host.getByText("Сообщить, когда будет ваш ход?")).toBeVisible();
    await button(host, "Да").tap();
    await expect.poll(server.stored).toContain(service.origin);

    // One who is at the match gets none.
    const guest = await phone(server.url);
    await join(guest, address);
    const borya = await place(guest);
    await miss(borya, anya);
    await expect.poll(() => host.evaluate("badge")).toBe(1);
    await host.waitForTimeout(4000);
    await miss(anya, borya);
    await expect.poll(() => host.evaluate("badge")).toBe(0);
    const match = host.url();
    await close(host);
    expect(pushes).toEqual([]);

    await sink(borya, anya, 2);
    await fireAtWater(borya, anya);
    await expect.poll(() => pushes.length).toBe(1);
    const shown = await deliver(host, pushes[0]);
    expect(shown).toMatchObject({ title: "Морской бой", body: "Ваш ход в бою по сети", badge: 1 });
    expect(await shown.tap()).toBe(match);

    // A tab that is open goes there by itself.
    await host.goto(server.url);
    await rows(host).waitFor();
    await shown.tap();
    await expect(host).toHaveURL(match);
    await expect(title(host)).toHaveText("Ваш ход");
    expect(pushes).toHaveLength(1);

    await button(host, "Ещё действия").tap();
    await toggle(host, "Сообщать, когда мой ход").tap();
    await expect.poll(server.stored).not.toContain(service.origin);
  } finally {
    await server.kill();
    service.stop();
  }
});
