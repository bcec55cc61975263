// «Вызов другу», between two devices.

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  fire,
  fleet,
  link,
  marked,
  radio,
  read,
  share,
  shotsAt,
  title,
  toggle,
} from "./support/player.js";

const addressIn = (text) => text.split("\n").at(-1);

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
  await radio(page, "Быстрый").tap();
  await toggle(page, "Корабли могут касаться").tap();
  await link(page, /Вызов другу/).tap();
  const { decks, address } = await sendChallenge(page);
  expect(address).toMatch(/\/hunt\/#c1[0-9A-Za-z]{8,16}$/);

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

  await link(friend, "Ответный вызов").tap();
  expect(await read(friend, OWN)).toHaveLength(64);
  await page.goto((await sendChallenge(friend)).address);
  await expect(title(page)).toHaveText("Вызов друга");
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

test("a second challenge asks before it discards the first", async ({ page }) => {
  await page.goto("hunt/#c1vuI0vTLN54Y");
  await fire(page, "A1");
  await page.goto("challenge/");
  const { address } = await sendChallenge(page);
  await page.goto(address);
  await button(page, "Отмена").tap();
  expect(await shotsAt(page)).toEqual(["A1"]);
  await page.goto(address);
  await button(page, "Да, бросить бой").tap();
  expect(await shotsAt(page)).toEqual([]);
});
