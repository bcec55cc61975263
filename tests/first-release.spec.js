// What the first release stored and shared, opened by this one.

import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { OWN, button, fleet, link, share, shotsAt, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";

const sample = (name) =>
  readFile(`crates/engine/tests/engine/samples/release-1/${name}.json`, "utf8");
const [storage, games, links] = await Promise.all(
  ["storage", "games", "links"].map(async (name) => JSON.parse(await sample(name))),
);

test("its whole storage opens, and exports the same file", async ({ page, resume }) => {
  const values = Object.entries(storage).map(([key, text]) => [
    key.replace("sea-battle/", ""),
    text,
  ]);
  await resume(Object.fromEntries(values));
  await expect(title(page)).toHaveText("Ваш ход");
  expect([await shotsAt(page), await shotsAt(page, OWN)].flat()).toHaveLength(2);
  await page.goto("hunt/");
  await expect(title(page)).toHaveText("Флот потоплен");

  await page.goto("stats/");
  await expect(link(page, /выстрел/)).toHaveCount(6);
  await expect(button(page, "Скачать отложенные сохранения")).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Экспорт").tap();
  expect(await readFile(await (await download).path(), "utf8")).toBe(await sample("history"));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("its draft of a challenge is sent as the link that it would have sent", async ({
  page,
  resume,
}) => {
  const draft = games["challenge-draft"];
  await resume({ challenge: draft }, "challenge/?fleet=notebook&spacing=touching");
  expect((await fleet(page)).sort()).toEqual(cellsOf(JSON.parse(draft).data.fleets[0]).sort());
  await button(page, "Готово").tap();
  expect(await share(page, "Отправить вызов")).toContain(links["challenge-sent"]);
});

test("its reviews open, pass the honesty check, and are shared unchanged", async ({ page }) => {
  for (const [name, address] of Object.entries(links)) {
    if (!address.startsWith("review")) continue;
    await page.goto(address);
    if (name.startsWith("computer"))
      await expect(page.getByText(/^Компьютер не подглядывал/)).toBeVisible();
    expect(await share(page)).toContain(address);
  }
});
