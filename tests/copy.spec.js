// Progress outlives the browser's storage, and follows the player to other devices.

import { readFile, readdir } from "node:fs/promises";
import { inflateRawSync } from "node:zlib";

import {
  copyState,
  erase,
  joinBy,
  nearlyWon,
  nextPart,
  openCopied,
  privateLink,
  results,
  strip,
  win,
} from "./support/copy.js";
import { openWith } from "./support/fixtures.js";
import { illegible, unreachable, violationsOn } from "./support/legibility.js";
import { copied, expect, test } from "./support/online-fixtures.js";
import { show } from "./support/phone.js";
import { button, fire, importFile, link, title, toggle } from "./support/player.js";
import { startServer } from "./support/relay.js";
import {
  FIRST_WIN,
  QUICK,
  VOYAGE,
  firstBattle,
  game,
  settings,
  storedGames,
} from "./support/saves.js";
import { startStaticHost } from "./support/static-host.js";
import { answer, exercise } from "./support/training.js";

const SWITCH = "Хранить копию прогресса";

const idsOn = async (page, site) => (await results(page, site)).games.map(({ id }) => id);
const copiesOn = async (server) =>
  /copies (\d+)/.exec(await (await fetch(`${server.url}health`)).text())[1];
const confirm = (page, label) =>
  page.getByRole("dialog").getByRole("button", { name: label }).tap();

function inflated(bytes) {
  try {
    return String(inflateRawSync(bytes));
  } catch {
    return "";
  }
}

/** Two phones that are joined, and both have games 1 and 2. */
async function pair(freshPage, { url }, options) {
  const first = await copied(await freshPage(options), url, storedGames(1, 1));
  const second = await copied(await freshPage(options), url, storedGames(1, 2));
  const address = await privateLink(first);
  await joinBy(second, address, 2);
  await openCopied(second, url);
  await first.reload();
  await expect(first.getByText("Подключено других устройств и браузеров: 1.")).toBeVisible();
  return { first, second, address };
}

test("after an erasure the totals, games, stars and training are back, and the game says so", async ({
  page,
  server,
}) => {
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request));
  await openWith(page, server.url + VOYAGE, {
    voyage: firstBattle(),
    "match/2": game({ id: 7, shots: "A1" }),
  });
  const [last, ...first] = FIRST_WIN.split(" ");
  await fire(page, ...first);
  expect([posts, await page.context().cookies()]).toEqual([[], []]);
  await Promise.all([nextPart(page), fire(page, last)]);
  await expect(strip(page)).toHaveCount(0);

  await Promise.all([nextPart(page), win(page, server.url, 1)]);
  await page.goto(`${server.url}training/?set=1&theme=line`);
  await exercise(page, 1);
  await Promise.all([nextPart(page), answer(page)]);
  const before = await results(page, server.url);
  expect([before.games.length, before.training.length]).toEqual([2, 1]);
  expect(before.ledger.stars).not.toEqual([]);

  await erase(page, server.url);
  await page.goto(server.url);
  await expect(strip(page)).toHaveText(
    /Прогресс восстановлен из копии на сервере. Сыграно боёв: 2\./,
  );
  await expect(link(page, /^Поход/)).toContainText("Бой 2");
  await expect(button(page, "Начать заново")).toHaveCount(0);
  expect(await results(page, server.url)).toEqual(before);
  await expect(strip(page)).toHaveCount(0);
});

test("two joined profiles play offline, and end equal by themselves", async ({
  freshPage,
  server,
}) => {
  const { first, second } = await pair(freshPage, server, { serviceWorkers: "allow" });
  for (const [index, page] of [first, second].entries()) {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await win(page, server.url, 3 + index);
    await page.goto(`${server.url}stats/`);
    await expect(link(page, /выстрелов/)).toHaveCount(3);
  }
  for (const page of [first, second])
    await Promise.all([nextPart(page), page.context().setOffline(false)]);
  await show(first, "hidden");
  await show(first, "visible");
  for (const page of [first, second]) await expect(link(page, /выстрелов/)).toHaveCount(4);
  expect(await results(first, server.url)).toEqual(await results(second, server.url));
  expect(await copiesOn(server)).toBe("1");
});

test("a link joins only at a tap, and the screen that shows it sees the device come", async ({
  page,
  freshPage,
  server,
}) => {
  await copied(page, server.url, storedGames(2));
  const [address, other] = [await privateLink(page), await freshPage()];
  await button(page, "Подключить устройство").tap();
  await other.goto(address);
  await button(other, "Объединить").waitFor();
  expect(await idsOn(other, server.url)).toEqual([]);

  await other.goto(`${server.url}friends/`);
  await button(other, "Открыть ссылку").tap();
  await other.getByLabel("Ссылка", { exact: true }).fill(`Моя ссылка: ${address}.`);
  await button(other, "Открыть").tap();
  await button(other, "Объединить").tap();
  await expect(strip(other)).toContainText("Сыграно боёв: 2.");
  expect(other.url()).toBe(server.url);
  await expect(page.getByRole("dialog")).toContainText("Устройство подключено.");
  await other.goto(address);
  await expect(strip(other)).toHaveText("Этот браузер уже подключён по этой ссылке.");
});

test("a joining that has failed is taken back by leaving its screen", async ({
  page,
  freshPage,
  server,
}) => {
  const address = await privateLink(await copied(await freshPage(), server.url, storedGames(2)));
  await page.goto(address);
  await button(page, "Объединить").waitFor();
  await server.kill();
  await button(page, "Объединить").tap();
  await expect(page.getByRole("status")).toContainText("Прогресс ещё не объединён. Нет связи");
  await link(page, "Меню").tap();
  await link(page, "Настройки").waitFor();
  await server.restart();
  expect(await idsOn(page, server.url)).toEqual([]);
  await expect(copyState(page)).toHaveText("Копия появится после первого оконченного боя.");
});

test("a parted device keeps all, and no longer merges", async ({ freshPage, server }) => {
  const { first, second } = await pair(freshPage, server);
  await button(second, "Отсоединить этот браузер").tap();
  await confirm(second, "Отсоединить этот браузер");
  await expect.poll(() => copiesOn(server)).toBe("2");
  await expect(button(second, "Отсоединить этот браузер")).toHaveCount(0);
  await Promise.all([nextPart(first), win(first, server.url, 3)]);
  await openCopied(first, server.url);
  await expect(first.getByText("Подключено других устройств и браузеров")).toHaveCount(0);
  await erase(second, server.url);
  await second.goto(server.url);
  await expect(strip(second)).toContainText("Сыграно боёв: 2.");
});

test("a replaced link opens nothing, and the other device is told", async ({
  freshPage,
  server,
}) => {
  const { first, second, address } = await pair(freshPage, server);
  await button(first, "Заменить ссылку").tap();
  await confirm(first, "Заменить ссылку");
  await expect(button(first, "Заменить ссылку")).toHaveCount(0);
  const next = await privateLink(first);
  await second.goto(server.url);
  await expect(strip(second)).toContainText("заменили ссылку");
  await second.goto(address);
  await expect(strip(second)).toContainText("Эта ссылка заменена");
  await joinBy(second, next, 2);
});

test("switching off deletes the copy, even if the server is down at first, and outlives an erasure", async ({
  page,
  server,
}) => {
  await copied(page, server.url, storedGames(2));
  await toggle(page, SWITCH).tap();
  await button(page, "Отмена").tap();
  await expect(toggle(page, SWITCH)).toBeChecked();

  await server.kill();
  await toggle(page, SWITCH).tap();
  await confirm(page, "Удалить и выключить");
  await expect(copyState(page)).toContainText("Копия ещё не удалена. Нет связи с сервером.");
  await server.restart();
  await expect(copyState(page)).toHaveText("Копии на сервере нет.");
  await expect.poll(async () => (await page.context().cookies())[0].value).toBe("1.off");
  expect([await copiesOn(server), await idsOn(page, server.url)]).toEqual(["0", [2, 1]]);

  await erase(page, server.url);
  await page.goto(server.url);
  await win(page, server.url, 3);
  await page.goto(`${server.url}settings/`);
  await expect(copyState(page)).toHaveText("Копии на сервере нет.");
  expect(await copiesOn(server)).toBe("0");
  await toggle(page, SWITCH).tap();
  await expect(copyState(page)).toContainText("Последняя копия");
});

test("a server that is killed in mid-write, or loses its disk, harms nothing and is filled again", async ({
  page,
  server,
}) => {
  let parts = 0;
  page.on("request", (request) => {
    if (request.postData()?.startsWith('{"add"') && (parts += 1) === 3) server.kill();
  });
  await openWith(page, `${server.url}settings/`, storedGames(1000));
  await expect(copyState(page)).toContainText("Нет связи с сервером");
  await server.restart();
  await expect(copyState(page)).toHaveText(/^Последняя копия: [^.]+\.$/);
  const before = await results(page, server.url);
  expect(before.games).toHaveLength(1000);

  for (const losesDisk of [false, true]) {
    if (losesDisk) {
      await server.kill();
      await server.restart({ keepsData: false });
      await Promise.all([nextPart(page), page.reload()]);
      await page.waitForLoadState("networkidle");
    }
    await erase(page, server.url);
    await page.goto(server.url);
    await expect(strip(page)).toContainText("Сыграно боёв: 1000.");
    expect(await results(page, server.url)).toEqual(before);
  }
});

test("the game does not wait for a server that never answers", async ({ page, server }) => {
  await page.route("**/copy", () => {});
  await openWith(page, `${server.url}play/`, { ...storedGames(2), match: nearlyWon(3) });
  await fire(page, "E6");
  await link(page, "Разбор боя").waitFor();
  expect(await idsOn(page, server.url)).toEqual([3, 2, 1]);
  await expect(copyState(page)).toHaveText("Связываемся с сервером…");
});

test("the server's files have neither the key nor anything of the player, and scripts can't read the cookie", async ({
  page,
  server,
}, testInfo) => {
  const bodies = [];
  page.on("request", (request) => bodies.push(request.postData() ?? ""));
  await copied(page, server.url, {
    ...storedGames(3, 1798123456789000),
    settings: settings({ own_name: "Аглая" }),
  });
  const [cookie] = await page.context().cookies();
  expect([cookie.httpOnly, cookie.sameSite, await page.evaluate("document.cookie")]).toEqual([
    true,
    "Strict",
    "",
  ]);

  const { name, part } = JSON.parse(bodies.find((body) => body.startsWith('{"add"'))).add;
  const folder = testInfo.outputPath("relay");
  const files = (await readdir(folder)).filter((file) => file.startsWith("store.db"));
  const disk = Buffer.concat(await Promise.all(files.map((file) => readFile(`${folder}/${file}`))));
  const sealed = Buffer.from(part, "base64url");
  expect(disk.includes(sealed)).toBe(true);
  // Compression alone would hide the words below.
  for (const start of sealed.keys())
    expect(inflated(sealed.subarray(start))).not.toContain("cadet");
  const keys = [cookie.value.split(".")[1], name].flatMap((key) => [
    key,
    Buffer.from(key, "base64url"),
  ]);
  for (const secret of [...keys, "Аглая", QUICK, "1798123456789", "cadet"])
    expect(disk.includes(secret), String(secret)).toBe(false);
});

test.describe(() => {
  test.use({ expectedErrors: /CORS|net::ERR_|status of (40[35]|507)/ });

  test("another site can neither read the cookie nor replace it", async ({
    page,
    server,
  }, testInfo) => {
    await copied(page, server.url, storedGames(1));
    const cookies = await page.context().cookies();
    // Another port is the same site to a cookie, so this is the hardest case.
    const other = await startStaticHost(testInfo.outputPath("other"));
    await page.route(`${other.origin}/`, (route) => route.fulfill({ body: "another site" }));
    await page.goto(other.origin);
    const heard = await page.evaluate(async (url) => {
      const requests = [
        { recall: { is_https: false } },
        { remember: { note: "1.off", is_https: false } },
      ];
      const ways = [{ headers: { "sea-battle-copy": "1" } }, {}, { mode: "no-cors" }];
      const tries = requests.flatMap((request) =>
        ways.map((way) =>
          fetch(url, {
            method: "POST",
            credentials: "include",
            body: JSON.stringify(request),
            ...way,
          }),
        ),
      );
      return Promise.all(
        tries.map((one) =>
          one.then(
            (reply) => reply.text(),
            () => "",
          ),
        ),
      );
    }, `${server.url}copy`);
    other.stop();
    expect([heard.join(""), await page.context().cookies()]).toEqual(["", cookies]);
  });

  test("a server with no room says so, once above the screen and always in the settings", async ({
    page,
    server,
  }) => {
    await page.route("**/copy", (route) =>
      route.request().postData().startsWith('{"add"')
        ? route.fulfill({ status: 507, json: { refused: "server_full" } })
        : route.continue(),
    );
    await openWith(page, server.url, storedGames(1));
    await strip(page).getByRole("link", { name: "Настройки" }).tap();
    await page.reload();
    await expect(copyState(page)).toContainText(
      "Отсюда ещё ничего не скопировано. На сервере для неё нет места.",
    );
    await expect(strip(page)).toHaveCount(0);
  });

  test("a site that keeps no copies sends nothing, offers none, and says so to a link", async ({
    page,
    freshPage,
    server,
  }, testInfo) => {
    const address = await privateLink(await copied(await freshPage(), server.url, storedGames(1)));
    const plain = await startServer(testInfo.outputPath("plain"), "dist", ["--max-copies", "0"]);
    try {
      const posts = [];
      page.on("request", (request) => request.method() === "POST" && posts.push(request));
      await openWith(page, `${plain.url}settings/`, storedGames(1));
      await importFile(page, "", "Ничего не изменилось");
      await expect(toggle(page, SWITCH)).toHaveCount(0);
      expect(posts).toEqual([]);
      await page.goto(address.replace(server.url, plain.url));
      await expect(strip(page)).toContainText("Этот сайт не хранит копий прогресса.");
    } finally {
      await plain.kill();
    }
  });
});

test("the copy's screens are legible at 320 px, and pass axe-core", async ({
  freshPage,
  server,
}) => {
  const { first, address } = await pair(freshPage, server, {
    viewport: { width: 320, height: 568 },
  });
  const expectFit = async (page) =>
    expect(
      [await illegible(page), await unreachable(page), await violationsOn(page)].flat(),
    ).toEqual([]);
  await expectFit(first);
  await button(first, "Подключить устройство").tap();
  await first.getByRole("img", { name: "QR-код личной ссылки" }).waitFor();
  await expectFit(first);
  const third = await freshPage({ viewport: { width: 320, height: 568 } });
  await third.goto(address);
  await expect(title(third)).toHaveText("Общий прогресс");
  await expectFit(third);
});
