// What the first release stored and shared, opened by this one.

import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  addressIn,
  button,
  exportFile,
  fire,
  fleet,
  link,
  share,
  shotsAt,
  title,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { historyIn, reviewedBoards, storedValues } from "./support/releases.js";

const sample = (name) =>
  readFile(`crates/engine/tests/engine/samples/release-1/${name}.json`, "utf8");
const [storage, games, links] = await Promise.all(
  ["storage", "games", "links"].map(async (name) => JSON.parse(await sample(name))),
);

test("its whole storage opens, and exports the same history", async ({ page, resume }) => {
  await resume(storedValues(storage));
  await expect(title(page)).toHaveText("Ваш ход");
  expect([await shotsAt(page), await shotsAt(page, OWN)].flat()).toHaveLength(2);
  await page.goto("hunt/");
  await expect(title(page)).toHaveText("Флот потоплен");

  await page.goto("stats/");
  await expect(link(page, /выстрел/)).toHaveCount(6);
  await page.goto("settings/");
  await expect(button(page, "Скачать отложенные сохранения")).toBeVisible();
  expect(historyIn(await exportFile(page))).toEqual(historyIn(await sample("history")));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("its draft of a challenge is sent as the challenge that its own link opens", async ({
  page,
  resume,
  freshPage,
}) => {
  const draft = games["challenge-draft"];
  await resume({ challenge: draft }, "challenge/?fleet=notebook&spacing=touching");
  expect((await fleet(page)).sort()).toEqual(cellsOf(JSON.parse(draft).data.fleets[0]).sort());
  await button(page, "Готово").tap();

  const friend = await freshPage();
  await friend.goto(addressIn(await share(page, "Отправить вызов")));
  await fire(friend, "A1");
  await link(friend, "Меню").tap();
  // Any other challenge would ask before it took this one's place.
  await friend.goto(links["challenge-sent"]);
  expect(await shotsAt(friend)).toEqual(["A1"]);
  await expect(friend.getByRole("dialog")).toHaveCount(0);
});

test("its reviews open, pass the honesty check, and are shared whole", async ({ page }) => {
  for (const [name, address] of Object.entries(links)) {
    if (!address.startsWith("review")) continue;
    await page.goto(address);
    if (name.startsWith("computer"))
      await expect(page.getByText(/^Компьютер не подглядывал/)).toBeVisible();
    const shared = addressIn(await share(page));
    const boards = await reviewedBoards(page);
    await page.goto("about:blank");
    await page.goto(shared);
    expect(await reviewedBoards(page), name).toEqual(boards);
  }
});
