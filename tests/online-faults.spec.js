// An online match outlives whatever happens to a phone, its network or a relay.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";

import { expect, test } from "./support/online-fixtures.js";
import {
  begin,
  byTurn,
  connection,
  expectResult,
  fireAtWater,
  invite,
  join,
  miss,
  place,
  sink,
} from "./support/online.js";
import { OWN, button, cell, fleet, marked, shotsAt, title, withFriend } from "./support/player.js";
import { startServer } from "./support/relay.js";

const games = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/game/")).length);

const hasLazyScreens = () => {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const parts = ["split_lazy.wasm", "words-whole", "later.css"];
  return parts.every((part) => loaded.some((name) => name.includes(part)));
};

/** Does something with no network, and reloads once that is back. */
async function inTunnel(page, act = async () => {}) {
  await page.context().setOffline(true);
  await expect(connection(page)).toHaveText("Нет интернета");
  const result = await act();
  await page.context().setOffline(false);
  await page.reload();
  await expect(connection(page)).toHaveText(/Ждём друга|Соперник/);
  return result;
}

test("with no referee, each side goes offline and reloads in each phase", async ({
  plainSite,
  phone,
}) => {
  const [host, guest] = [await phone(plainSite.url), await phone(plainSite.url)];
  const address = await invite(host);
  await inTunnel(host);
  await guest.goto(address);
  await button(guest, "Играть").waitFor();
  await guest.context().setOffline(true);
  await button(guest, "Играть").tap();
  await inTunnel(guest);

  const friends = [];
  for (const page of [host, guest]) {
    const decks = await inTunnel(page, async () => {
      await button(page, "Случайно").tap();
      return fleet(page);
    });
    expect(await fleet(page)).toEqual(decks);
    friends.push(await inTunnel(page, () => place(page)));
  }

  const [first, second] = await byTurn(friends);
  for (const [shooter, target] of [
    [first, second],
    [second, first],
  ]) {
    const shot = await inTunnel(target.page, () =>
      inTunnel(shooter.page, async () => {
        const shot = await fireAtWater(shooter, target);
        await expect(shooter.page.getByText("Ждём ответа")).toBeVisible();
        await expect(button(shooter.page, "Огонь")).toBeDisabled();
        return shot;
      }),
    );
    expect(await byTurn(friends)).toEqual([target, shooter]);
    expect([await shotsAt(shooter.page), await shotsAt(target.page, OWN)]).toEqual([
      [shot],
      [shot],
    ]);
  }

  // The loser answers the last shot, but the winner is gone before showing its fleet.
  await sink(first, second, 1);
  await expect.poll(() => shotsAt(first.page)).toHaveLength(3);
  await second.page.context().setOffline(true);
  await expect(connection(second.page)).toHaveText("Нет интернета");
  await sink(first, second);
  await first.page.reload();
  await expect(connection(first.page)).toHaveText(/Соперник/);
  await inTunnel(first.page, async () => {
    await inTunnel(second.page);
    await expect(title(second.page)).toHaveText("Поражение");
    await expect(second.page.getByText("Флот соперника не подтверждён")).toBeVisible();
    expect(await games(second.page)).toBe(1);
  });
  await expectResult(first, second);

  for (const page of [host, guest]) await inTunnel(page, () => button(page, "Ещё раз").tap());
  expect((await begin(host, guest))[0].page).toBe(second.page);
  expect([await games(host), await games(guest)]).toEqual([1, 1]);
});

test("the relay is killed and comes back, with its data and then without", async ({
  server,
  phone,
}) => {
  const [host, guest] = [await phone(server.url), await phone(server.url)];
  await join(guest, await invite(host));
  let [shooter, target] = await begin(host, guest);
  // The same server has the summary's code, which is on its way.
  for (const page of [host, guest]) await page.waitForFunction(hasLazyScreens);
  for (const keepsData of [true, false]) {
    await server.kill();
    await expect(connection(shooter.page)).toHaveText("Нет связи с сервером");
    await fireAtWater(shooter, target);
    await server.restart({ keepsData });
    await expect(title(target.page)).toHaveText("Ваш ход");
    [shooter, target] = await byTurn([shooter, target]);
  }
  await sink(shooter, target);
  await expectResult(shooter, target);
});

test("a static host with two relays loses one for good, and then itself", async ({
  phone,
  publish,
}, testInfo) => {
  const relays = await Promise.all(
    ["a", "b"].map((name) => startServer(testInfo.outputPath(name))),
  );
  try {
    const site = await publish(relays.map(({ relay }) => relay));
    const host = await phone(site.url, {}, { serviceWorkers: "allow" });
    const guest = await phone(site.url);
    await join(guest, await invite(host));
    const [first, second] = await begin(host, guest);
    await miss(first, second);
    for (const { url } of relays) {
      expect(await (await fetch(`${url}health`)).text()).toContain("events 2");
    }
    await relays[0].kill();
    await miss(second, first);
    await expect(connection(host)).toHaveText("Соперник на связи");

    await host.waitForFunction(() => navigator.serviceWorker.controller);
    await guest.waitForFunction(hasLazyScreens);
    site.stop();
    await host.reload();
    await byTurn([first, second]);
    await sink(first, second);
    await expectResult(first, second);
  } finally {
    await Promise.all(relays.map((relay) => relay.kill()));
  }
});

test("a static host with no relay says what is missing", async ({ phone, publish }) => {
  const page = await phone((await publish([])).url);
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntries()
        .map(({ name }) => name)
        .join(),
    );
  await button(page, "Против компьютера").waitFor();
  expect(await loaded()).not.toMatch(/online/);
  await withFriend(page, "Бой по сети");
  await expect(page.getByRole("alert")).toContainText("у этого сайта он не указан");
});

test("wrong clocks, a second tab, a double tap and a killed tab fire nothing twice", async ({
  server,
  phone,
}) => {
  const [host, guest] = [await phone(server.url), await phone(server.url)];
  const YEAR = 365 * 86_400_000;
  await host.clock.setSystemTime(Date.now() - YEAR);
  await guest.clock.setSystemTime(Date.now() + YEAR);
  await join(guest, await invite(host));
  const [first, second] = await begin(host, guest);
  await expect(connection(host)).toHaveText("Соперник на связи");

  const tab = await first.page.context().newPage();
  await tab.goto(first.page.url());
  const water = (await marked(tab, /не проверена/)).filter((one) => !second.decks.includes(one));
  await cell(tab, water[0]).tap();
  await cell(first.page, water[1]).tap();
  await button(first.page, "Огонь").dblclick();
  await expect(title(tab)).toHaveText("Ход соперника");
  await expect(button(tab, "Огонь")).toBeDisabled();
  await miss(second, first);
  await first.page.close();

  first.page = tab;
  await tab.clock.setSystemTime(Date.now() + 3 * YEAR);
  await sink(first, second);
  await expectResult(first, second);
  await expect(second.page.getByRole("row", { name: /Выстрелы (4 1|1 4)/ })).toBeVisible();
  expect([await games(tab), await games(second.page)]).toEqual([1, 1]);
});

test("a shot that can't be saved is not sent", async ({ server, phone }) => {
  const [host, guest] = [await phone(server.url), await phone(server.url)];
  await join(guest, await invite(host));
  const [first, second] = await begin(host, guest);
  await first.page.evaluate(() => {
    localStorage.other = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.other += "a".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await fireAtWater(first, second);
  await expect(first.page.getByRole("alert")).toContainText("Игра не сохраняется");
  await first.page.evaluate(() => localStorage.removeItem("other"));
  await sink(first, second);
  await expectResult(first, second);
  await expect(second.page.getByRole("row", { name: /Выстрелы (3 0|0 3)/ })).toBeVisible();
});

test("a match through nostr-rs-relay", async ({ phone, publish }, testInfo) => {
  const program = process.env.NOSTR_RS_RELAY;
  test.skip(!program, "it is slow to build: docs/testing.md says how");
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const cwd = testInfo.outputPath("relay");
  await mkdir(cwd, { recursive: true });
  await writeFile(`${cwd}/config.toml`, `[network]\naddress = "127.0.0.1"\nport = ${port}\n`);
  const relay = spawn(program, { cwd, stdio: "ignore" });
  try {
    const { url } = await publish([`ws://127.0.0.1:${port}`]);
    const [host, guest] = [await phone(url), await phone(url)];
    await join(guest, await invite(host));
    const [first, second] = await begin(host, guest);
    await miss(first, second);
    await inTunnel(first.page, () => fireAtWater(second, first));
    await byTurn([first, second]);
    await sink(first, second);
    await expectResult(first, second);
  } finally {
    relay.kill();
  }
});
