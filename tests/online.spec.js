// A match between two phones, through the server's relay.

import jsQR from "jsqr";
import { verifyEvent } from "nostr-tools/pure";

import { WITH_MOTION } from "./support/fixtures.js";
import { expect, test } from "./support/online-fixtures.js";
import {
  begin,
  byTurn,
  connection,
  expectResult,
  invite,
  join,
  miss,
  place,
  sharedLink,
  sink,
} from "./support/online.js";
import { button, cell, fire, link, marked, shotsAt, title, toggle } from "./support/player.js";
import { ROOM, storedRoom, withHiddenFleet } from "./support/rooms.js";
import { ownFleet } from "./support/saves.js";

const INVITE_OF_2024 =
  "i1XAT2hVGVfWUxvl5R0zIX43Hl0TBYDhXCNLgoZHWveJhamzuTLFfVqaefH2aDziERGZG5hdjZ3s7V0jEAarhb";
const NAME = "<b>Аня</b> & Co";
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const rooms = (page) =>
  page.getByRole("group", { name: /^(Начатые бои|Бои по сети)$/ }).getByRole("link");

async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR-код приглашения" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    return { pixels: data.filter((_, index) => index % 4 === 0).join(), width, height };
  }, Array.from(picture));
  const grey = pixels.split(",").flatMap((value) => [value, value, value, 255]);
  return jsQR(Uint8ClampedArray.from(grey), width, height)?.data;
}

test("two phones play a match and a rematch over plain HTTP, and no fleet is seen before the end", async ({
  server,
  phone,
}) => {
  const url = server.url.replace("127.0.0.1", "lan.test");
  const settings = ownFleet("6x6:2,2,2");
  const [host, guest] = [
    await phone(url, { settings }, { ...WITH_MOTION, colorScheme: "dark" }),
    await phone(url),
  ];
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  const frames = [];
  for (const page of [host, guest]) {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => frames.push(payload)));
  }

  const address = await invite(host, NAME);
  await button(host, "QR-код приглашения").tap();
  expect(await scan(host)).toBe(address);
  await guest.goto(address);
  await expect(guest.getByText(`${NAME} зовёт вас в морской бой`)).toBeVisible();
  await expect(guest.getByText("6×6 (2, 2, 2), корабли не касаются")).toBeVisible();
  await expect(connection(host)).toHaveText("Ждём друга");
  await join(guest, address);
  await expect(connection(host)).toHaveText("Соперник на связи");

  const [first, second] = await begin(host, guest);
  await expect(first.page).toHaveTitle("● Ваш ход · По сети · Морской бой");
  await expect(second.page).toHaveTitle("По сети · Морской бой");
  await miss(first, second);
  await sink(second, first, 3);
  await miss(second, first);
  await sink(first, second, 1);
  await expect.poll(() => shotsAt(first.page)).toHaveLength(6);

  // The last ship of each side has not been sunk, so only its owner may have it.
  const ships = ({ page }) => stored(page).then((text) => /ships\\":\\"(.+?)\\/.exec(text)[1]);
  for (const [friend, other] of [
    [first, second],
    [second, first],
  ]) {
    const afloat = (await ships(other))
      .split(" ")
      .find((ship) => ship.endsWith(other.decks.at(-1)));
    if (!(await ships(friend)).includes(afloat))
      expect(await stored(friend.page)).not.toContain(afloat);
    expect(frames.join()).not.toMatch(new RegExp((await ships(other)).replaceAll(" ", ".")));
  }
  const hidden = (await ships(first)).replaceAll(" ", "+");
  expect(await stored(second.page)).not.toContain(hidden);
  await sink(first, second);
  await expectResult(first, second);
  expect(await stored(second.page)).toContain(hidden);
  await expect(first.page.getByText("1 : 0")).toBeVisible();

  await button(second.page, "Ещё раз").tap();
  await expect(button(second.page, "Ждём соперника")).toBeDisabled();
  await expect(first.page.getByRole("alert")).toContainText("зовёт сыграть ещё");
  await button(first.page, "Ещё раз").tap();
  const [starter, other] = await begin(host, guest);
  expect(starter.page).toBe(second.page);
  await sink(starter, other);
  await expectResult(starter, other);
  await expect(guest.getByText("1 : 1")).toBeVisible();

  await link(guest, "Разбор боя").tap();
  await expect(guest.getByRole("radio", { name: NAME })).toBeVisible();
  await guest.goto(`${url}stats/`);
  await expect(guest.getByRole("row", { name: `${NAME} 1 1` })).toBeVisible();

  const events = frames.map(JSON.parse).filter((frame) => frame[0] === "EVENT");
  // How many letters there are depends on the pace: one may carry several moves.
  expect(new Set(events.map(([, event]) => event.pubkey)).size).toBe(2);
  expect(frames.filter((frame) => frame.includes('"fire"')).length).toBeGreaterThanOrEqual(17);
  expect(events.filter(([, event]) => !verifyEvent(event))).toEqual([]);
});

test.describe(() => {
  // A link whose `#` is encoded first meets the error page.
  test.use({ expectedErrors: /status of 404/ });

  test("an invite outlives the host's page, and each that can't be used says why", async ({
    server,
    phone,
  }) => {
    const [host, guest] = [await phone(server.url), await phone(server.url)];
    const address = await invite(host);
    await place(host);
    await host.goto("about:blank");

    const alert = async (address) => {
      await guest.goto("about:blank");
      await guest.goto(address);
      return guest.getByRole("alert").textContent();
    };
    expect(await alert(address.slice(0, -9))).toContain("обрезана");
    expect(await alert(address.split("#")[0])).toContain("не хватает части");
    expect(await alert(`${server.url}online/#i25tPGge`)).toContain("более новой версии");
    expect(await alert(`${server.url}online/#${INVITE_OF_2024}`)).toContain("больше 30 дней");
    expect(await alert(`${server.url}online/?room=${ROOM}`)).toContain("такого боя нет");
    const [page, fragment] = address.split("#");
    for (const mangled of [`${page}?utm=a#${fragment}).`, `${server.url}review/#${fragment}`]) {
      await guest.goto(mangled);
      await expect(button(guest, "Играть")).toBeVisible();
    }
    await guest.goto(`${page}%23${fragment}`);
    await guest.waitForURL(address);

    await join(guest, address);
    await place(guest);
    await expect(connection(guest)).toHaveText("Соперника сейчас нет");
    await guest.goto(address);
    await expect(title(guest)).toHaveText("Ваш ход");
    const third = await phone(address);
    await expect(third.getByRole("alert")).toContainText("уже принято");

    // The menu is enough for the host's phone to seat the guest.
    await host.goto(server.url);
    await expect(rooms(host)).toHaveText(/По сети: БоряХод соперника/);

    const withdrawn = await invite(host);
    await button(host, "Ещё действия").tap();
    await button(host, "Убрать бой").tap();
    await button(host, "Да, убрать").tap();
    await expect(rooms(host)).toHaveCount(1);
    await third.goto(withdrawn);
    await expect(third.getByRole("alert")).toContainText("больше не действует");
  });
});

test("the menu shows whose turn it is in each match, beside a local one, and answers shots", async ({
  server,
  phone,
}) => {
  const host = await phone(server.url);
  await button(host, "Против компьютера").tap();
  const matches = [];
  for (const name of ["Боря", "Вера"]) {
    await link(host, "Меню").tap();
    const guest = await phone(server.url);
    await join(guest, await invite(host), name);
    const [first, second] = await begin(host, guest);
    if (first.page === host) await miss(first, second);
    matches.push(first.page === host ? [second, first] : [first, second]);
  }
  await link(host, "Меню").tap();
  await expect(button(host, "Продолжить")).toBeVisible();
  await expect(rooms(host)).toHaveText([
    "По сети: ВераХод соперника · Соперник на связи",
    "По сети: БоряХод соперника · Соперник на связи",
  ]);

  const [guest, target] = matches[0];
  await expect(connection(guest.page)).toHaveText(/^Соперника нет с \d\d:\d\d$/);
  await host.evaluate(() => {
    navigator.vibrate = () => Boolean((window.hasVibrated = true));
  });
  await fire(
    guest.page,
    (await marked(guest.page, /не проверена/)).find((one) => !target.decks.includes(one)),
  );
  await expect(rooms(host)).toHaveText([/ВераХод соперника/, /БоряВаш ход/]);
  await expect(host).toHaveTitle("● Ваш ход · Морской бой");
  expect(await host.evaluate(() => window.hasVibrated)).toBe(true);

  await button(guest.page, "Сдаться").tap();
  await button(guest.page, "Да, сдаться").tap();
  await expect(rooms(host)).toHaveText([/Вера/, /БоряПобеда/]);
  await link(host, /^По сети с другом/).tap();
  await button(host, /^Убрать: .*Боря/).tap();
  await host.getByRole("dialog").getByRole("button", { name: /^Да/ }).tap();
  await expect(rooms(host)).toHaveCount(1);
});

test("salvos, set phrases that can be muted, and resigning", async ({ server, phone }) => {
  const host = await phone(server.url, { settings: { ...ownFleet("5x5:2,1"), salvo: true } });
  const guest = await phone(server.url);
  await join(guest, await invite(host));
  const [first, second] = await begin(host, guest);
  for (const name of ["A1", "E5"]) await cell(first.page, name).tap();
  await button(first.page, "Огонь").tap();
  await expect(title(second.page)).toHaveText("Ваш ход");
  expect(await shotsAt(first.page)).toEqual(["A1", "E5"]);

  const say = async (page, phrase) => {
    await button(page, "Сказать").tap();
    await button(page, phrase).tap();
  };
  await say(guest, "Удачи!");
  await expect(host.getByRole("log")).toContainText("Боря: Удачи!");
  await button(host, "Сказать").tap();
  await toggle(host, "Показывать фразы соперника").tap();
  await button(host, "Закрыть").tap();
  await say(guest, "Минутку");
  await expect.poll(() => stored(host)).toContain("[2,4]");
  await expect(host.getByText("Боря: Минутку")).toHaveCount(0);

  await button(first.page, "Сдаться").tap();
  await button(first.page, "Отмена").tap();
  await byTurn([first, second]);
  await button(first.page, "Сдаться").tap();
  await button(first.page, "Да, сдаться").tap();
  await expectResult(second, first);
  await expect(second.page.getByText("Соперник сдался")).toBeVisible();
  await link(second.page, "Разбор боя").tap();
  await expect(second.page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "100");
  await second.page.goBack();

  // With not a shot fired.
  for (const { page } of [first, second]) await button(page, "Ещё раз").tap();
  await begin(host, guest);
  await button(guest, "Сдаться").tap();
  await button(guest, "Да, сдаться").tap();
  await link(host, "Разбор боя").tap();
  await expect(host.getByText("Сдавшаяся сторона: Боря")).toBeVisible();
  await host.getByRole("radio", { name: "Вы" }).tap();
  await expect(host.getByRole("grid")).toBeVisible();
});

test("a private link moves the seat to another browser", async ({ server, phone }) => {
  const [host, old] = [await phone(server.url), await phone(server.url)];
  await join(old, await invite(host));
  const friends = await begin(host, old);
  await button(old, "Ещё действия").tap();
  await button(old, "Перенести в другой браузер").tap();
  const address = await sharedLink(old, "Личная ссылка");
  await button(old, "Закрыть").tap();

  const next = await phone(address);
  await miss(friends[0], friends[1]);
  await miss(friends[1], friends[0]);
  await button(next, "Продолжить здесь").tap();
  await expect(title(old)).toHaveText("Бой в другом браузере");
  friends.find(({ page }) => page === old).page = next;
  const [first, second] = await byTurn(friends);
  expect(await shotsAt(next)).toHaveLength(1);
  await sink(first, second);
  await expectResult(first, second);
  const finder = await phone(address);
  await expect(finder.getByRole("alert")).toContainText("уже использована");
  expect(await stored(finder)).not.toContain("sea-battle/online/");
});

test("a cheat's opponent is told what happened, and keeps a win that the cheat has conceded", async ({
  resume,
  page,
}) => {
  const withReveal = (change) =>
    storedRoom(([host, guest]) => [host, [...guest.slice(0, -1), ...change(guest.at(-1))]]);
  for (const [room, told] of [
    [withHiddenFleet("D1-D4 F5-F7 H1-H3 A1-A2"), "Его ответ «C6, попадание» не сходится"],
    [withHiddenFleet("D1-D4 F5-F7 H1-H3 C5-C6"), "корабли стояли не по правилам"],
    [withReveal((reveal) => [reveal.replace("C6-C7", "A1-A2")]), "не тот флот"],
  ]) {
    await resume(room, `online/?room=${ROOM}`);
    await expect(page.getByRole("alert")).toContainText(told);
    await expect(page.getByRole("alert")).toContainText("победа остаётся вашей");
    expect(await stored(page)).toContain("sea-battle/game/");
  }
  const outOfTurn = storedRoom(([host, guest]) => [host.slice(0, 2), [...guest.slice(0, 2), "A1"]]);
  await resume(outOfTurn, `online/?room=${ROOM}`);
  await expect(page.getByRole("alert")).toContainText(/вне очереди.*не засчитан никому/);
  expect(await stored(page)).not.toContain("sea-battle/game/");
  await resume(storedRoom(), `online/?room=${ROOM}`);
  await expect(title(page)).toHaveText("Победа!");
  expect(await stored(page)).toContain("sea-battle/game/");
});
