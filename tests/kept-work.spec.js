// Whatever the player has made is there when they come back, and in the history file.

import { expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  cell,
  exportFile,
  fleet,
  importFile,
  link,
  marked,
  radio,
  share,
  title,
} from "./support/player.js";
import { TEN, aim, salvoGame } from "./support/salvos.js";
import { CLASSIC, QUICK, game, ledger, ownFleet, storedGames } from "./support/saves.js";

/** Closes the tab, and opens the game in another. */
async function comeBack(page, path = "./") {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(path);
  return next;
}

async function fillStorage(page) {
  await page.evaluate(() => {
    localStorage.other = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.other += "a".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
}

test("nine ships of ten, and their undo, outlive the help and the tab", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ ...TEN, placing: "p1" }) });
  await button(page, "Очистить").tap();
  const steps = [];
  for (const name of "A10 A8 A6 F10 F8 F6 J1 H1 F1".split(" ")) {
    await cell(page, name, OWN).tap();
    steps.push(await fleet(page));
  }
  await link(page, "Помощь").tap();
  await button(page, "Назад").tap();
  await button(page, "Отменить").tap();
  expect(await fleet(page)).toEqual(steps[7]);
  await cell(page, "F1", OWN).tap();

  const next = await comeBack(page);
  await button(next, "Продолжить").tap();
  expect(await fleet(next)).toEqual(steps[8]);
  await expect(button(next, "В бой")).toBeDisabled();
  for (const step of [7, 6]) {
    await button(next, "Отменить").tap();
    expect(await fleet(next)).toEqual(steps[step]);
  }
});

test("a salvo's aim outlives the tab", async ({ page, resume }) => {
  await resume({ match: salvoGame([], { rules: { fleet: "classic" }, fleet: CLASSIC }) });
  await aim(page, "J1 J2 J3 J4 J5");
  const next = await comeBack(page);
  await button(next, "Продолжить").tap();
  expect(await marked(next, /прицел/)).toEqual(["J1", "J2", "J3", "J4", "J5"]);
});

test("«Свой» survives a step from another fleet, and the new one can be deleted", async ({
  page,
  resume,
}) => {
  await resume({ settings: ownFleet("6x6:3,2,1") }, "rules/");
  await radio(page, "Стандартный").tap();
  await page.getByRole("group", { name: "Поле" }).getByRole("button").first().tap();
  const next = await comeBack(page, "rules/");
  await radio(next, "Свой").tap();
  const size = next.getByRole("group", { name: "Поле" }).getByRole("status");
  await expect(size).toHaveText("6×6");
  await radio(next, "Свой 2").tap();
  await expect(size).toHaveText("9×9");
  await button(next, "Удалить этот флот").tap();
  await button(next, "Да, удалить").tap();
  await expect(next.getByRole("radiogroup", { name: "Флот" }).getByRole("radio")).toHaveCount(4);
});

test("a layout's bin is off its picture, and it can come back another day", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ placing: "p1" }), layouts: [["", "quick", "apart", QUICK]] });
  await button(page, "Избранное").tap();
  const bin = button(page, "Удалить: Расстановка 1");
  const [box, picture] = [await bin.boundingBox(), await page.locator("li .sea").boundingBox()];
  expect(box.y).toBeGreaterThanOrEqual(picture.y + picture.height);
  await bin.tap();
  await expect(bin).toHaveCount(0);
  const next = await comeBack(page, "play/");
  await button(next, "Избранное").tap();
  await button(next, "Вернуть удалённую").tap();
  await expect(button(next, "Расстановка 1")).toBeVisible();
});

test("recounted totals are exact after making room and a merge", async ({
  page,
  resume,
  freshPage,
  baseURL,
}) => {
  const totals = (device, wins) => ledger({ device, totals: [[[device, "cadet"], wins]] });
  await resume({ ...storedGames(130), ledger: totals(0, [130, 0]) }, "settings/");
  await button(page, "Освободить место").tap();
  await button(page, "Да, удалить").tap();
  const file = await exportFile(page);
  await resume({ ...storedGames(3, 201), ledger: totals(7, [3, 0]) }, "stats/");
  await importFile(page, file, "Добавлено боёв: 100");
  await expect(page.getByRole("row", { name: "Юнга 133 0" })).toBeVisible();

  const other = await freshPage();
  await other.goto(`${baseURL}stats/`);
  await importFile(other, await exportFile(page), "Добавлено боёв: 103");
  await expect(other.getByRole("row", { name: "Юнга 133 0" })).toBeVisible();
});

test("a full browser takes what fits of a file, and its notice leads to making room", async ({
  page,
  resume,
}) => {
  await resume(storedGames(600), "stats/");
  const file = await exportFile(page);
  await fillStorage(page);
  await importFile(page, file, "Добавлено боёв: 0");

  await resume(storedGames(3, 1001), "stats/");
  await fillStorage(page);
  await page.evaluate(() => (localStorage.other = localStorage.other.slice(90_000)));
  await importFile(page, file, "Более ранним не хватило места");
  await expect(page.getByRole("row", { name: "Юнга 603 0" })).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("other"));
  await fillStorage(page);
  await page.goto("./");
  await button(page, "Против компьютера").tap();
  await expect(page.getByRole("alert")).toContainText("Игра не сохраняется");
  await link(page, "Освободить место").tap();
  await button(page, "Да, удалить").tap();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the text of a history imports after a messenger, with the layouts and the match", async ({
  page,
  resume,
}) => {
  const made = { match: game({ shots: "A1", id: 5000 }), layouts: [["", "quick", "apart", QUICK]] };
  await resume({ ...storedGames(900), ...made }, "settings/");
  await exportFile(page);
  const text = await share(page, "Скопировать текстом");
  const parts = text.match(/.{1,4096}/gs);
  expect(parts.length).toBeGreaterThan(1);
  const pasted = parts.map((part) => `Anna, [31.12.2026 12:00]\n\`\`\`\n${part}\n\`\`\``);

  await resume({}, "settings/");
  await button(page, "Вставить историю текстом").tap();
  await page.getByRole("textbox").fill(pasted.join("\n").replaceAll('"', "»"));
  await button(page, "Добавить").tap();
  await expect(page.getByText("Добавлено боёв: 900")).toBeVisible();
  await page.goto("play/");
  expect(await marked(page, /попадание/)).toEqual(["A1"]);
  await page.goto("challenge/?fleet=quick");
  await expect(title(page)).toHaveText("Вызов другу");
  await button(page, "Избранное").tap();
  await expect(button(page, "Расстановка 1")).toBeVisible();
});
