// Moving between pages, and the code that they load on the way.

import { expect, test } from "./support/fixtures.js";
import { button, fire, link, radio, title } from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { QUICK, game, wonGame } from "./support/saves.js";

test("after Back and Forward, a link still changes the address", async ({
  page,
  resume,
  baseURL,
}) => {
  await resume({ match: game() }, "daily/");
  await link(page, "Меню").tap();
  await button(page, "Продолжить").tap();
  await expect(title(page)).toHaveText("Ваш ход");
  await page.goBack();
  await expect(title(page)).toHaveText("Морской бой");
  await page.goForward();
  await link(page, "Меню").tap();
  await expect(title(page)).toHaveText("Морской бой");
  await expect(page).toHaveURL(baseURL);
});

test("«Назад» never leaves the site", async ({ page }) => {
  await page.goto("help/");
  await title(page).waitFor();
  await page.reload();
  await button(page, "Назад").tap();
  await expect(title(page)).toHaveText("Морской бой");
  await page.goBack();
  await button(page, "Назад").tap();
  await expect(title(page)).toHaveText("Морской бой");
});

test("«Назад» still leads to the match after a reload", async ({ page, resume }) => {
  await resume({ match: game() });
  await link(page, "Помощь").tap();
  await expect(title(page)).toHaveText("Помощь");
  await page.reload();
  await button(page, "Назад").tap();
  await expect(title(page)).toHaveText("Ваш ход");
});

test("a link opens on the page for its kind, whichever it came to", async ({ page }) => {
  const [review, challenge] = ["r1bOTdTGvA6UAUM3cOP2Zb7JgnBCQnOwfyWiwcbn", "c1vuI0vTLN54Y"];
  for (const [address, heading] of [
    [`hunt/#${review}`, "Разбор боя"],
    [`review/#${challenge}`, "Вызов друга"],
    [`challenge/#${review}`, "Разбор боя"],
    [`challenge/#${challenge}`, "Вызов друга"],
  ]) {
    await page.goto(address);
    await expect(title(page)).toHaveText(heading);
  }
});

const LAZY = "**/split_lazy.wasm";
const LATER = { code: LAZY, words: "**/words-whole_*", styles: "**/later.css" };

test("the words and styles of later screens are not in the first download", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const firstWords = page.waitForResponse("**/words-*");
  await page.goto("./");
  const words = await (await firstWords).text();
  await button(page, "Против компьютера").tap();
  await expect(button(page, "В бой")).toBeVisible();
  expect(words).toMatch(/^against-computer =/m);
  expect(words).not.toMatch(/^(help|trial|training)-/m);
  expect(await page.locator("style").textContent()).not.toContain(".replay");
  expect(fetched.filter((url) => /split_lazy|words-whole|later\.css/.test(url))).toEqual([]);
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch/ });

  for (const [part, files] of Object.entries(LATER)) {
    test(`a page without its ${part} says so, and «Повторить» opens it once it can`, async ({
      page,
    }) => {
      await page.route(files, (route) => route.abort());
      await page.goto("./");
      await link(page, "Настройки").tap();
      await expect(page.getByRole("alert")).toContainText("не загрузилась");
      await Promise.all([page.waitForEvent("requestfailed"), button(page, "Повторить").tap()]);
      await expect(page.getByRole("alert")).toContainText("не загрузилась");

      await page.unroute(files);
      await button(page, "Повторить").tap();
      await expect(radio(page, "Тёмная")).toBeVisible();
      await expect(page.locator("link[rel=stylesheet]")).toHaveCount(1);
    });
  }
});

test.describe("when the lazily loaded code fails to arrive", () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch/ });
  test.beforeEach(({ page }) => page.route(LAZY, (route) => route.abort()));

  test("the computer's turn says so if the worker fails too, and goes on after a retry", async ({
    page,
    context,
    resume,
  }) => {
    const computer = /worker_loader\.js|split_computer\.wasm/;
    await context.route(computer, (route) => route.abort());
    await resume({ match: game({ shots: "A8" }) });
    await expect(page.getByRole("alert")).toContainText("Компьютер не загрузился");
    await link(page, "Меню").tap();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(page, "Продолжить").tap();
    await expect(page.getByRole("alert")).toContainText("Компьютер не загрузился");
    await context.unroute(computer);
    await button(page, "Повторить").tap();
    await expect(title(page)).toHaveText("Ваш ход");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a match plays to its end, and its summary waits for a retry", async ({ page, resume }) => {
    await resume({ match: game({ shots: cellsOf(QUICK).slice(0, -2).join(" ") }) });
    await fire(page, "D6", "E6");
    await expect(page.getByRole("alert")).toContainText("Ваш бой сохранён");
    await page.unroute(LAZY);
    await button(page, "Повторить").tap();
    await expect(page.getByText("Ваш лучший результат")).toBeVisible();
  });
});

test.describe("when a language fails to arrive", () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch|did not load/ });
  const ENGLISH = "**/words-*.en.txt";

  test("the game says so, goes on in another, and gets it on a later visit", async ({ page }) => {
    await page.route(ENGLISH, (route) => route.abort());
    await page.goto("settings/");
    for (const step of [() => radio(page, "English").tap(), () => page.reload()]) {
      await step();
      await expect(page.getByRole("alert")).toContainText("язык не загрузился");
      await expect(radio(page, "Русский")).toBeChecked();
    }
    await page.unroute(ENGLISH);
    await page.goto("./");
    await expect(button(page, "Play the computer")).toBeVisible();
  });
});

test("a value that can't be read spoils no other of its query", async ({ page, resume }) => {
  await resume({ "game/1": wonGame({ id: 1 }) }, "stats/?fleet=6x6:3,2,1&page=2.");
  await expect(radio(page, "6×6 (3, 2, 1)")).toBeChecked();
  await page.goto("training/?set=5&theme=lines");
  await expect(title(page)).toHaveText(/1 из 5/);
});
