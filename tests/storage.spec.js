// Storage never loses or doubles a match, and deletes nothing unasked.

import { expect, test } from "./support/fixtures.js";
import { button, fire, importFile, inSettings, link, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { QUICK, envelope, game, ledger, storedGames, wonGame } from "./support/saves.js";

const ONE_SHOT_LEFT = cellsOf(QUICK).slice(0, -1).join(" ");
const CHALLENGE = game({ id: 9, mode: "challenge", fleets: ["", QUICK], shots: ONE_SHOT_LEFT });
const winsOf = (count) =>
  ledger({
    device: 1,
    totals: [
      [
        [1, "cadet"],
        [count, 0],
      ],
    ],
  });

const gameKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/game/")));
const cadet = (page) => page.getByRole("row", { name: "Юнга" }).getByRole("cell");

/** Fills the real storage, but for so many characters. */
function leaveRoom(page, characters) {
  return page.evaluate((characters) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Go on with smaller pieces.
      }
    }
    localStorage.setItem("filler", filler.slice(characters));
  }, characters);
}
const freeRoom = (page) => page.evaluate(() => localStorage.removeItem("filler"));

/** Until the next load, refuses all writes but the next so many. */
function allowWrites(page, count) {
  return page.evaluate((left) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this === localStorage && (left -= 1) < 0)
        throw new DOMException("The quota has been exceeded", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  }, count);
}

/** Opens the match again, and fires its last shot if that was not kept. */
async function finishAgain(page, path) {
  await page.goto(path);
  await expect(title(page)).toHaveText(/Ваш ход|Вызов друга|Победа!|Флот потоплен/);
  if (await page.getByRole("grid").count()) await fire(page, "E6");
  await link(page, "Разбор боя").waitFor();
}

// src/store/tests/finishing.rs fails each of the writes, alone and with those after it.
test("a win counts once when storage fails between its writes", async ({ page, resume }) => {
  await resume({ match: game({ shots: ONE_SHOT_LEFT }), hunt: CHALLENGE });
  await title(page).waitFor();
  await allowWrites(page, 2);
  await fire(page, "E6");
  await finishAgain(page, "hunt/");
  await finishAgain(page, "play/");
  await page.goto("stats/");
  await expect(cadet(page)).toHaveText(["1", "0", "12", "—"]);
  await expect(link(page, /12 выстрелов/)).toHaveCount(2);
});

test("a win that found no room reaches the history once there is some", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ shots: ONE_SHOT_LEFT }) });
  await leaveRoom(page, 150);
  await fire(page, "E6");
  await expect(page.getByRole("alert")).toContainText("Игра не сохраняется");
  await expect(page.getByText("Ваш лучший результат")).toBeVisible();
  await freeRoom(page);
  await button(page, "Ещё раз").tap();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("stats/");
  await expect(link(page, /Победа!/)).toHaveCount(1);
  await expect(cadet(page).first()).toHaveText("1");
});

test("a win that finds no room says so, although the notice was dismissed", async ({
  page,
  resume,
}) => {
  await resume({ match: game({ shots: ONE_SHOT_LEFT.replace(" D6", "") }) });
  await leaveRoom(page, 0);
  await fire(page, "D6");
  await button(page, "Закрыть").tap();
  await fire(page, "E6");
  await expect(page.getByRole("alert")).toContainText("Игра не сохраняется");
});

test("a challenge that found no room at its last shot counts once", async ({ page, resume }) => {
  const hunt = { ...CHALLENGE, shots: ONE_SHOT_LEFT.replace(" D6", "") };
  await resume({ hunt }, "hunt/#c1vuI0vTLN54Y");
  await fire(page, "D6");
  await leaveRoom(page, 0);
  await fire(page, "E6");
  await finishAgain(page, "hunt/");
  await freeRoom(page);
  await link(page, "Меню").tap();
  await page.goto("stats/");
  await expect(link(page, /12 выстрелов/)).toHaveCount(1);
});

test("damaged totals are recounted from the games", async ({ page, resume }) => {
  await resume({ ...storedGames(50), ledger: envelope(winsOf(50)).slice(0, -3) }, "stats/");
  await expect(cadet(page)).toHaveText(["50", "0", "14", "—"]);
  const games = Object.values(storedGames(50));
  await importFile(page, envelope({ ledger: winsOf(50), games }), "Добавлено боёв: 0");
  await page.reload();
  await expect(cadet(page).first()).toHaveText("50");
});

test("totals that are behind can be recounted", async ({ page, resume }) => {
  await resume({ ...storedGames(3), ledger: winsOf(2) }, "stats/");
  await inSettings(page, () => button(page, "Пересчитать итоги").tap());
  await expect(cadet(page).first()).toHaveText("3");
  await page.goto("settings/");
  await button(page, "Пересчитать итоги").tap();
  await expect(page.getByText("Все сохранённые бои уже учтены")).toBeVisible();
});

test("an import deletes nothing, and old games go only when the player says so", async ({
  page,
  resume,
}) => {
  await resume({ ...storedGames(600), ledger: winsOf(600) }, "settings/");
  const games = Array.from({ length: 600 }, (_, index) => wonGame({ id: 1000 + index }));
  await importFile(page, envelope({ ledger: ledger(), games }), "Добавлено боёв: 600");
  await button(page, "Освободить место").tap();
  await expect(page.getByRole("dialog")).toContainText("старых боёв: 1100");
  await button(page, "Отмена").tap();
  expect(await gameKeys(page)).toHaveLength(1200);

  await button(page, "Освободить место").tap();
  await button(page, "Да, удалить").tap();
  expect((await gameKeys(page)).sort()).toEqual(
    games.slice(500).map(({ id }) => `sea-battle/game/${id}`),
  );
  await page.goto("stats/");
  await expect(cadet(page).first()).toHaveText("1200");
});

test("making room leaves a played challenge played", async ({ page, resume }) => {
  const played = { ...CHALLENGE, shots: `${ONE_SHOT_LEFT} E6` };
  await resume({ ...storedGames(101, 10), "game/9": played }, "stats/?room=1");
  await button(page, "Да, удалить").tap();
  await expect(page.getByText("Удалено боёв: 1.")).toBeVisible();
  await page.goto("hunt/#c1vuI0vTLN54Y");
  await expect(title(page)).toHaveText("Флот потоплен");
});

test("a match finished under a clock that was set back is kept", async ({ page, resume }) => {
  await resume({ ...storedGames(1000, 10), match: game({ id: 5, shots: ONE_SHOT_LEFT }) });
  await fire(page, "E6");
  await link(page, "Разбор боя").waitFor();
  expect(await gameKeys(page)).toEqual(expect.arrayContaining(["sea-battle/game/5"]));
  expect(await gameKeys(page)).toHaveLength(1001);
});

test("a damaged file's cause is in the player's language", async ({ page }) => {
  await page.goto("stats/");
  const file = (changes) => envelope({ ledger: ledger(), games: [wonGame(), wonGame(changes)] });
  for (const [contents, cause] of [
    [file({ fleet: "A1-D1 A2-C2 H1-H3 D6-E6" }), "корабли расставлены не по правилам (бой № 2)"],
    [file({ id: 7 }).replace('"id":7', '"id":18446744073709551615'), "невозможная дата (бой № 2)"],
    [file({ shots: "A1 A1" }), "выстрелы невозможны по правилам (бой № 2)"],
    [file({ shots: "A1" }), "бой не закончен (бой № 2)"],
    [file({ rules: { fleet: "huge" } }), "такого флота нет (строка 1)"],
    [file({ rules: { spacing: "far" } }), "данных не хватает или они не того вида (строка 1)"],
  ]) {
    await importFile(page, contents, `Файл повреждён: ${cause}. Ничего не изменилось.`);
  }
});

test("a link with a fleet that this release lacks is a newer one's", async ({ page }) => {
  await page.goto("hunt/#c13WhF7F");
  await expect(page.getByRole("alert")).toContainText("более новой версии");
});
