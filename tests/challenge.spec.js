// «Вызов другу», between two devices.

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  addressIn,
  button,
  chooseRules,
  fire,
  fleet,
  link,
  marked,
  read,
  share,
  shotsAt,
  title,
  withFriend,
} from "./support/player.js";

async function sendChallenge(page) {
  await button(page, "Случайно").tap();
  const decks = await fleet(page);
  await button(page, "Готово").tap();
  await expect(page.getByText(/Адмирал топит этот флот за \d+/)).toBeVisible();
  return { decks, address: addressIn(await share(page, "Отправить вызов")) };
}

test("a friend sinks the fleet under the same rules, and sends the result and a challenge back", async ({
  page,
  freshPage,
}) => {
  await page.goto("./");
  await chooseRules(page, "Быстрый", "Корабли могут касаться");
  await withFriend(page, "Вызов другу");
  const { decks, address } = await sendChallenge(page);
  expect(address).toMatch(/\/hunt\/#d2[0-9A-Za-z]{20,32}$/);

  const friend = await freshPage();
  await friend.goto(address);
  expect(await read(friend)).toHaveLength(64);
  expect(await marked(friend, /, корабль,/)).toEqual([]);
  await fire(friend, ...decks.slice(0, -1));
  await friend.reload();
  expect(await marked(friend, /вода у/)).toEqual([]);
  await fire(friend, decks.at(-1));

  await page.goto(addressIn(await share(friend, "Отправить результат")));
  await expect(title(page)).toHaveText("Разбор боя");
  await expect(page.getByRole("heading", { name: "Игрок · 12 выстрелов" })).toBeVisible();

  await expect(page.getByText(/Адмирал топит этот флот за/)).toBeVisible();

  await link(friend, /^Ответный вызов/).tap();
  expect(await read(friend, OWN)).toHaveLength(64);
  await page.goto((await sendChallenge(friend)).address);
  await expect(title(page)).toHaveText("Вызов друга");
});

test("a duel carries both names, and ends with one score in both histories", async ({
  page,
  freshPage,
}) => {
  await page.goto("challenge/?fleet=5x5:2,1");
  await page.getByLabel("Ваше имя").fill("<i>Аня");
  const first = await sendChallenge(page);

  const friend = await freshPage();
  await friend.goto(first.address);
  await expect(friend.getByText("<i>Аня прячет флот")).toBeVisible();
  await fire(friend, ...first.decks);
  await link(friend, /^Ответный вызов/).tap();
  await friend.getByLabel("Ваше имя").fill("Боря");
  await friend.reload();
  const reply = await sendChallenge(friend);
  // One's own link is no challenge.
  await friend.goto(reply.address);
  await expect(title(friend)).toHaveText("Флот потоплен");

  await page.goto(reply.address);
  await expect(
    page.getByText("Боря прячет флот — потопите его. Ваш потоплен за 3 выстрела."),
  ).toBeVisible();
  const water = (await marked(page, /не проверена/)).find((cell) => !reply.decks.includes(cell));
  await fire(page, water);
  await page.reload();
  await fire(page, ...reply.decks);
  await expect(title(page)).toHaveText("Дуэль проиграна");
  await expect(page.getByText("Выстрелы: Боря — Вы")).toBeVisible();
  const score = await share(page, "Отправить счёт");
  expect(score).toContain("3 : 4");

  const bystander = await freshPage();
  await bystander.goto(addressIn(score));
  await expect(bystander.getByRole("alert")).toContainText("нет в этом браузере");
  await bystander.goto(first.address);
  await fire(bystander, ...first.decks);
  await link(bystander, /^Ответный вызов/).waitFor();
  await bystander.goto(addressIn(score));
  await expect(link(bystander, /^Ответный вызов/)).toBeVisible();

  for (let tap = 0; tap < 2; tap += 1) {
    await friend.goto(addressIn(score));
    await expect(friend.getByText("Выстрелы: Вы — <i>Аня")).toBeVisible();
  }
  for (const [player, row] of [
    [page, "Дуэль проиграна, 3 : 4 · Боря"],
    [friend, "Дуэль выиграна, 3 : 4 · <i>Аня"],
  ]) {
    await player.goto("stats/");
    await expect(player.getByRole("listitem")).toHaveText([new RegExp(`^${row}`)]);
  }
  await link(friend, /^Дуэль/).tap();
  await expect(friend.getByRole("columnheader")).toHaveText(["Игрок", "Вы", "<i>Аня"]);
  await link(friend, "Как топили ваш флот").tap();
  await expect(friend.getByRole("heading", { name: "<i>Аня · 4 выстрела" })).toBeVisible();
});

test("a fleet can be changed until it is sent, and the next challenge has a new one", async ({
  page,
}) => {
  await page.goto("challenge/");
  const draft = await fleet(page);
  await button(page, "Готово").tap();
  await button(page, "Назад").tap();
  expect(await fleet(page)).toEqual(draft);
  const { decks } = await sendChallenge(page);
  await page.goto("challenge/");
  expect(await fleet(page)).not.toEqual(decks);
});

test("two friends' challenges are both in progress", async ({ page }) => {
  const challenges = { A1: "hunt/#c1vuI0vTLN54Y", B2: "hunt/#c1hlhDrR1maQcA" };
  for (const [shot, address] of Object.entries(challenges)) {
    await page.goto(address);
    await fire(page, shot);
  }
  for (const [shot, address] of Object.entries(challenges)) {
    await page.goto(address);
    await expect.poll(() => shotsAt(page)).toEqual([shot]);
  }
  await link(page, "Меню").tap();
  await expect(link(page, /^Вызов друга/)).toHaveCount(2);
});

test("one's own link opens its sending screen, and its fleet again makes a new duel", async ({
  page,
  freshPage,
}) => {
  const friend = await freshPage();
  const addresses = [];
  for (const [choice, warnings] of [
    ["Сохранить текущую", 0],
    ["Расстановка 1", 1],
  ]) {
    await page.goto("challenge/?fleet=5x5:2,1");
    await button(page, "Избранное").tap();
    await button(page, choice).tap();
    await page.keyboard.press("Escape");
    const decks = await fleet(page);
    await button(page, "Готово").tap();
    await button(page, "Отправить вызов").waitFor();
    await expect(page.getByText("Этот флот вы уже отправляли")).toHaveCount(warnings);
    addresses.push(addressIn(await share(page, "Отправить вызов")));
    await friend.goto(addresses.at(-1));
    await fire(friend, ...decks);
    await expect(title(friend)).toHaveText("Флот потоплен");
  }
  await page.goto(addresses[0]);
  expect(addressIn(await share(page, "Отправить вызов"))).toBe(addresses[0]);
});

test("a third person who plays a reply has a result of their own, and no duel", async ({
  page,
  freshPage,
}) => {
  const [friend, third] = [await freshPage(), await freshPage()];
  await page.goto("challenge/?fleet=5x5:2,1");
  const first = await sendChallenge(page);
  await friend.goto(first.address);
  await fire(friend, ...first.decks);
  await link(friend, /^Ответный вызов/).tap();
  const reply = await sendChallenge(friend);

  await third.goto(reply.address);
  await expect(third.getByText("Результат автора вызова — 3 выстрела")).toBeVisible();
  await expect(third.getByText("Ваш потоплен")).toHaveCount(0);
  await fire(third, ...reply.decks);
  await friend.goto(addressIn(await share(third, "Отправить результат")));
  await expect(title(friend)).toHaveText("Разбор боя");

  await page.goto(reply.address);
  await fire(page, ...reply.decks);
  await friend.goto(addressIn(await share(page, "Отправить счёт")));
  await expect(title(friend)).toHaveText("Ничья");
});

test("a challenger who has changed browsers can still end the duel on both phones", async ({
  page,
  freshPage,
}) => {
  const [friend, other] = [await freshPage(), await freshPage()];
  await page.goto("challenge/?fleet=5x5:2,1");
  const first = await sendChallenge(page);
  await friend.goto(first.address);
  await fire(friend, ...first.decks);
  await link(friend, /^Ответный вызов/).tap();
  const reply = await sendChallenge(friend);

  await other.goto(reply.address);
  await fire(other, ...reply.decks);
  await button(other, "Это мой флот").waitFor();
  await expect(other.getByRole("img", { name: "Ваш флот" })).toHaveCount(0);
  await button(other, "Это мой флот").tap();
  await expect(other.getByRole("img", { name: "Ваш флот" })).toBeVisible();
  await button(other, "Да, засчитать").tap();
  await friend.goto(addressIn(await share(other, "Отправить счёт")));
  await button(friend, /из другого браузера$/).tap();
  await button(friend, "Да, засчитать").tap();
  for (const one of [other, friend]) await expect(title(one)).toHaveText("Ничья");
});

test("the owner's name is not P1's, and is cut between characters", async ({ page }) => {
  const FAMILY = "👨‍👩‍👧‍👦";
  await page.goto("challenge/");
  await page.getByLabel("Ваше имя").fill(FAMILY.repeat(6));
  await link(page, "Меню").tap();
  await button(page, /^Вдвоём на одном/).tap();
  await page.getByRole("textbox").first().fill("Гость");
  await page.goto("challenge/");
  await expect(page.getByLabel("Ваше имя")).toHaveValue(new RegExp(`^(${FAMILY})+$`, "u"));
});
