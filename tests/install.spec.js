// The one offer to install the game, and the progress that comes along.

import { nearlyWon, results, strip } from "./support/copy.js";
import { openWith } from "./support/fixtures.js";
import { illegible, unreachable, violationsOn } from "./support/legibility.js";
import { copied, expect, test } from "./support/online-fixtures.js";
import { button, fire, link, title, withFriend } from "./support/player.js";
import { game, storedGames } from "./support/saves.js";

const IPHONE = {
  userAgent:
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1",
  viewport: { width: 320, height: 568 },
};

/** Runs in the page. Headless Chromium never offers to install, so this does, before the game starts. */
function offerToInstall() {
  window.prompts = 0;
  addEventListener("DOMContentLoaded", () => {
    const event = new Event("beforeinstallprompt", { cancelable: true });
    event.prompt = async () => (window.prompts += 1);
    window.isBannerHeld = !dispatchEvent(event);
  });
}

/** The same iPhone's installed app, which has a storage of its own. */
async function installedApp(freshPage) {
  const page = await freshPage(IPHONE);
  await page.addInitScript(() => (navigator.standalone = true));
  return page;
}

/** From the offer or the settings, returns what «Скопировать прогресс» copies. */
async function copyProgress(page) {
  await button(page, "Установить").tap();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(2);
  await button(page, "Скопировать прогресс").tap();
  await expect(page.getByText("Скопировано").first()).toBeAttached();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function paste(app, text) {
  await strip(app).getByRole("button", { name: "Вставить" }).tap();
  await app.getByLabel("Скопированный текст").fill(text);
  await button(app, "Добавить").tap();
}

/** The offer's code comes with the settings', so it has had its chance by then. */
async function expectNoOffer(page) {
  await link(page, "Настройки").tap();
  await expect(title(page)).toHaveText("Настройки");
  await button(page, "Назад").tap();
  await link(page, "Настройки").tap({ trial: true });
  await expect(strip(page)).toHaveCount(0);
}

test("the browser's prompt is offered once, on the menu, after the first match", async ({
  page,
  resume,
}) => {
  await page.addInitScript(offerToInstall);
  await resume({}, "./");
  await expectNoOffer(page);
  await resume({ ...storedGames(1), match: game({ shots: "A1" }) }, "./");
  await expectNoOffer(page);

  await resume({ match: nearlyWon(1) });
  await fire(page, "E6");
  await link(page, "Разбор боя").waitFor();
  await expect(strip(page)).toHaveCount(0);
  await link(page, "Меню").or(button(page, "Меню")).first().tap();
  await strip(page).getByRole("button", { name: "Установить" }).tap();
  await expect(strip(page)).toHaveCount(0);
  expect(await page.evaluate("[prompts, isBannerHeld]")).toEqual([1, true]);

  await page.reload();
  await expectNoOffer(page);
  await link(page, "Настройки").tap();
  await button(page, "Установить").tap();
  expect(await page.evaluate("prompts")).toBe(1);
});

test("a browser that has no way to install is offered none", async ({ page, resume }) => {
  await resume(storedGames(1), "./");
  await expectNoOffer(page);
});

test("on an iPhone two pictures show how, and one paste brings everything into the app", async ({
  freshPage,
  baseURL,
}) => {
  const [safari, app] = [await freshPage(IPHONE), await installedApp(freshPage)];
  await openWith(safari, baseURL, storedGames(3));
  await expect(strip(safari)).toContainText("чтобы браузер не стёр");
  expect(await illegible(safari)).toEqual([]);
  const text = await copyProgress(safari);
  await expect(safari.locator(".toast")).toHaveCount(0);
  expect(
    [await illegible(safari), await unreachable(safari), await violationsOn(safari)].flat(),
  ).toEqual([]);

  await app.goto(baseURL);
  await paste(app, "не то");
  await expect(strip(app)).toContainText("Текст обрезан или это не история боёв.");
  await paste(app, text);
  await expect(strip(app)).toContainText("Добавлено боёв: 3.");
  expect(await results(app, baseURL)).toEqual(await results(safari, baseURL));
  await expect(button(app, "Установить")).toHaveCount(0);
  await app.goto(baseURL);
  await expectNoOffer(app);
});

test("where there is a copy, that paste also joins the app to it", async ({
  freshPage,
  server,
}) => {
  const [safari, app] = [await freshPage(IPHONE), await installedApp(freshPage)];
  await copied(safari, server.url, { ...storedGames(3), match: game({ shots: "A1" }) });
  await app.goto(server.url);
  await paste(app, await copyProgress(safari));
  await expect(strip(app)).toContainText("Прогресс объединён. Сыграно боёв: 3.");
  await expect(button(app, "Начать заново")).toBeVisible();
  await safari.reload();
  await expect(safari.getByText("Подключено других устройств и браузеров: 1.")).toBeVisible();
});

test("an app that has been given the browser's cookie has the progress with no paste", async ({
  freshPage,
  server,
}) => {
  const [safari, app] = [await freshPage(IPHONE), await installedApp(freshPage)];
  await copied(safari, server.url, storedGames(3));
  await app.context().addCookies(await safari.context().cookies());
  await app.goto(server.url);
  await expect(strip(app)).toHaveText([/Прогресс восстановлен.* 3\./]);
});

test("an invite promises 30 days only where the browser keeps it so long", async ({
  freshPage,
  server,
}) => {
  for (const [page, promise] of [
    [await freshPage(IPHONE), /вернитесь в течение недели/],
    [await installedApp(freshPage), /действует 30 дней/],
    [await freshPage(), /действует 30 дней/],
  ]) {
    await page.goto(server.url.replace("127.0.0.1", "lan.test"));
    await withFriend(page, "Бой по сети");
    await button(page, "QR-код приглашения").tap();
    await expect(page.getByText(/Игру можно закрыть/)).toHaveText(promise);
  }
});
