// iOS's sharing, sound and storage, messengers' browsers and translators, by their stand-ins.

import { expect, test } from "./support/fixtures.js";
import { shareSheet, show } from "./support/phone.js";
import {
  OWN,
  button,
  cell,
  chooseRules,
  fire,
  isMyTurn,
  link,
  rulesLine,
  title,
  withFriend,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import {
  QUICK,
  TABLE,
  classicGame,
  game,
  settings,
  storedGames,
  wonGame,
} from "./support/saves.js";

const sheet = (page) => page.evaluate(() => window.sheet);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.describe("a share sheet", () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(shareSheet);
    await page.goto("challenge/");
    await button(page, "Готово").tap();
    await button(page, "Отправить вызов").tap();
  });

  test("that keeps one field gets both the text and the link", async ({ page }) => {
    await page.evaluate(() => window.sheet.send());
    expect((await sheet(page)).sent).toMatch(/потопишь мой флот\?\nhttp.*\/hunt\/#d2\w+$/);
  });

  test("opens once for a double tap, and once cancelled leaves nothing behind", async ({
    page,
  }) => {
    await page.evaluate(() => navigator.clipboard.writeText("mine"));
    await page.evaluate(() => window.sheet.cancel());
    await button(page, "Отправить вызов").dblclick();
    await page.evaluate(() => window.sheet.cancel());
    expect([(await sheet(page)).opened, await clipboard(page)]).toEqual([2, "mine"]);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("that stays busy gives way to the clipboard", async ({ page }) => {
    await page.waitForTimeout(2200);
    await button(page, "Отправить вызов").tap();
    await expect(page.getByRole("log")).toContainText("Скопировано");
    expect(await clipboard(page)).toContain("/hunt/#d2");
  });
});

test.describe("where downloads are ignored", () => {
  test.beforeEach(async ({ page, resume }) => {
    await page.addInitScript(shareSheet);
    await page.addInitScript(() => (HTMLAnchorElement.prototype.click = () => {}));
    await resume(storedGames(3), "settings/");
    await button(page, "Экспорт").tap();
  });

  test("the history is sent as a file", async ({ page }) => {
    await button(page, "Отправить файл").tap();
    await page.evaluate(() => window.sheet.send());
    expect(JSON.parse((await sheet(page)).sent).data.games).toHaveLength(3);
  });

  test("the history is copied, and pasted into another browser", async ({ page, freshPage }) => {
    await button(page, "Скопировать текстом").tap();
    await expect(page.getByRole("log")).toContainText("Скопировано");
    const text = await clipboard(page);
    const other = await freshPage();
    await other.goto("settings/");
    await button(other, "Вставить историю текстом").tap();
    await other.getByRole("textbox").fill(`\n ${text}\n`);
    await button(other, "Добавить").tap();
    await expect(other.getByText("Добавлено боёв: 3")).toBeVisible();
    await other.goto("stats/");
    await expect(link(other, /Победа!/)).toHaveCount(3);
  });
});

test("storage is asked to persist, and the help says how to bring progress into the installed app", async ({
  page,
  resume,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await resume({ match: game({ shots: cellsOf(QUICK).slice(0, -1).join(" ") }) });
  await fire(page, "E6");
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await link(page, "Помощь").tap();
  await expect(page.getByText(/хранилище у неё своё: .*Установить.* в настройках/)).toBeVisible();
});

/** Runs in the page. After `freeze`, the contexts so far say "running", and are never heard. */
function freezingAudio() {
  const contexts = [];
  window.heard = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
    get currentTime() {
      return this.frozenAt ?? super.currentTime;
    }
    createOscillator() {
      if (this.frozenAt === undefined) window.heard += 1;
      return super.createOscillator();
    }
  };
  window.freeze = () => {
    for (const context of contexts) context.frozenAt = context.currentTime;
    window.heard = 0;
  };
}

const FREEZES = {
  "while the phone is locked": async (page) => {
    await show(page, "hidden");
    await show(page, "visible");
  },
  "with no warning": async (page) => {
    for (const name of ["G8", "H8"]) {
      await page.waitForTimeout(400);
      await cell(page, name).tap();
    }
  },
};
for (const [when, meanwhile] of Object.entries(FREEZES)) {
  test(`sound that dies ${when} comes back`, async ({ page, resume }) => {
    await page.addInitScript(freezingAudio);
    await resume({ match: game() });
    await fire(page, "A1");
    await page.evaluate(() => window.freeze());
    await meanwhile(page);
    await cell(page, "B1").tap();
    await page.waitForTimeout(200);
    await cell(page, "B1").tap();
    await expect.poll(() => page.evaluate(() => window.heard)).toBeGreaterThan(0);
  });
}

/** Runs in the page. As Chrome's translator does, puts a copy in the place of each text node. */
function translator() {
  const translate = () => {
    const texts = document.createNodeIterator(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      if (!text.data.trim() || text.parentElement.closest("font, [translate=no]")) continue;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  };
  addEventListener("DOMContentLoaded", () => {
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
}

test("in a translated page, titles and counters follow the game", async ({ page, resume }) => {
  await page.addInitScript(translator);
  await resume({ ...storedGames(12), match: game({ placing: "p1" }) });
  await expect(title(page).locator("font")).toHaveText("Расстановка");
  await cell(page, "A1", OWN).tap();
  await expect(page.getByRole("status")).toContainText("ещё раз, чтобы повернуть");
  await button(page, "В бой").tap();
  await fire(page, "A8");
  await expect(page.getByRole("group")).toContainText("Юнга:");
  await isMyTurn(page);
  await fire(page, ...cellsOf(QUICK));
  await expect(title(page)).toHaveText("Победа!");
  await link(page, "Разбор боя").tap();
  await expect(page.getByText(/^Компьютер не подглядывал/)).toBeVisible();

  await page.goto("daily/");
  await fire(page, "A1", "J10");
  await expect(page.getByText("2 выстрела", { exact: true })).toBeVisible();
  await page.goto("stats/");
  await button(page, "Более ранние").tap();
  await expect(page.getByText("2 / 2")).toBeVisible();
  await page.goto("./");
  await chooseRules(page, "Школьный");
  await expect(rulesLine(page)).toContainText("Школьный");
  await withFriend(page, "Вызов другу");
  await button(page, "Готово").tap();
  await expect(page.getByText(/Адмирал топит этот флот за \d+/)).toBeVisible();
});

for (const [names, first, second] of [
  [["P2", ""], "P2 1", "P2 2"],
  [["\u200b\u200d", "\u3164"], "P1", "P2"],
  [["Оса", "Oca"], "Оса 1", "Oca 2"],
]) {
  test(`players named ${escape(names)} can be told apart`, async ({ page, resume }) => {
    await resume({ match: wonGame({ mode: TABLE, names }) });
    await expect(page.getByText(`Счёт серии: ${first} — ${second}`)).toBeVisible();
  });
}

test("З10 reads as a letter and a number", async ({ page, resume }) => {
  await resume({ match: classicGame(), settings: settings({ letters: "russian" }) });
  await cell(page, "З10").tap();
  await expect(page.getByText("з\u201110", { exact: true })).toBeVisible();
});
