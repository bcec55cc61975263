// The review of a finished match, and links to it.

import { expect, test } from "./support/fixtures.js";
import {
  ENEMY,
  OWN,
  button,
  cell,
  link,
  marked,
  radio,
  read,
  share,
  shotsAt,
  title,
  toggle,
} from "./support/player.js";
import { playedOut } from "./support/referee.js";
import { against, game, wonGame } from "./support/saves.js";

const caption = (page) => page.getByRole("status");

async function openReview(page, resume, match, label = "Разбор боя") {
  await resume({ match, [`game/${match.id}`]: match });
  await link(page, label).tap();
}

async function playedBy(level) {
  const match = game({ mode: against(level) });
  return { ...match, shots: await playedOut(match.rules, match.fleets, ["hunt", level]) };
}

test("Адмирал's shots replay with their odds and reasons, and pass the honesty check", async ({
  page,
  resume,
}) => {
  await openReview(page, resume, await playedBy("admiral"), "Каждый выстрел компьютера");
  await page.getByRole("slider").press("End");
  const total = (await shotsAt(page, OWN)).length;
  await page.getByRole("slider").fill("1");
  await expect(caption(page)).toContainText(
    new RegExp(`Выстрел 1 из ${total}.*Шанс по его расчёту`),
  );
  expect(await marked(page, /%$/, OWN)).toHaveLength(64);
  expect(await marked(page, /прицел/, OWN)).toHaveLength(1);
  await cell(page, "H8", OWN).tap();
  await expect(caption(page)).toContainText(/Шанс в клетке H8: ≈\d+%/);

  expect(await marked(page, /, корабль,/, OWN)).toHaveLength(12);
  await toggle(page, "Показать корабли").tap();
  expect(await marked(page, /, корабль,/, OWN)).toEqual([]);

  await button(page, "Следующий выстрел").tap();
  expect(await shotsAt(page, OWN)).toHaveLength(1);
  await button(page, "Смотреть").tap();
  await expect(caption(page)).toContainText("Выстрел 4 из");
  await button(page, "Пауза").tap();

  await radio(page, "Итоги").tap();
  await expect(
    page.getByText(`не подглядывал. Проверены все его выстрелы (${total})`),
  ).toBeVisible();
  await expect(
    page.getByText(/Адмирал топит случайный флот в среднем за 26 выстрелов/),
  ).toBeVisible();
});

test("a level without odds gives its real reason", async ({ page, resume }) => {
  await openReview(page, resume, await playedBy("cadet"), "Каждый выстрел компьютера");
  await page.getByRole("slider").fill("1");
  await expect(caption(page)).toContainText(
    "Ищет наугад. Шансов он не считает. Подходящих клеток было: 64.",
  );
  expect(await marked(page, /%/, OWN)).toEqual([]);
});

test("the honesty check catches a forged shot, and declines another version's", async ({
  page,
  resume,
}) => {
  await openReview(page, resume, wonGame({ mode: against("admiral") }));
  await expect(page.getByText("Выстрел 1 не сходится")).toBeVisible();
  await openReview(page, resume, wonGame({ mode: against("admiral", 0) }));
  await expect(page.getByText("другая версия компьютера")).toBeVisible();
  await radio(page, "Адмирал").tap();
  expect(await shotsAt(page, OWN)).toEqual(["A8", "B8"]);
});

test("a costly shot is marked, and can be tried again", async ({ page, resume }) => {
  // B2 touches the corner of the hit on A1, and C1 is the only way on.
  await openReview(page, resume, wonGame({ shots: "A1 B1 B2 A8 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6" }));
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "100");
  await expect(page.getByRole("meter")).toHaveCount(2);
  await expect(page.getByRole("listitem").filter({ hasText: "впустую" })).toContainText(
    "Выстрел 3: B2впустую · Цена — 1,0 выстрела",
  );
  await expect(button(page, "Попробовать снова")).toHaveCount(2);
  await expect(page.getByText(/В этом бою совет пригодился бы/)).toBeVisible();

  await button(page, "Попробовать снова").first().tap();
  expect(await shotsAt(page)).toEqual(["A1", "B1"]);
  expect(await marked(page, /%|лучших/)).toEqual([]);
  await cell(page, "C1").tap();
  await expect(caption(page)).toContainText("C1 вместо B2лучший Шанс попасть: 100%");
  expect(await marked(page, /лучших/)).toEqual(["C1"]);
  await button(page, "Назад").tap();
  await expect(radio(page, "Итоги")).toBeChecked();
});

test("a tap on the chart goes to that shot", async ({ page, resume }) => {
  await openReview(page, resume, wonGame());
  await page.getByRole("meter").first().waitFor();
  const chart = page.getByRole("img", { name: "Попадания по ходу боя" });
  await chart.tap({ position: { x: (await chart.boundingBox()).width - 2, y: 4 } });
  await expect(caption(page)).toContainText("Выстрел 14 из 14: E6");
});

test("a shared link opens on another device, and leaves its data alone", async ({
  page,
  resume,
  freshPage,
}) => {
  await openReview(page, resume, wonGame());
  const address = await share(page);
  expect(address.length).toBeLessThan(400);
  await radio(page, "Вы").tap();
  const board = await read(page, ENEMY);

  const other = await freshPage();
  await other.goto("./");
  await button(other, "Против компьютера").tap();
  const stored = () => other.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await other.goto(address);
  await radio(other, "Игрок").tap();
  expect(await read(other, ENEMY)).toEqual(board);
  expect(await stored()).toEqual(before);
});

test("Web Share is preferred to the clipboard", async ({ page, resume }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await openReview(page, resume, wonGame());
  await button(page, "Поделиться").tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/\/review\/#r3\w+$/);
});

test.describe(() => {
  // A host has no file for an address whose `#` was encoded.
  test.use({ expectedErrors: /404/ });
  const FRAGMENT = "r1bOTdTGvA6UAUM3cOP2Zb7JgnBCQnOwfyWiwcbn";

  test("a link opens after a messenger has had it", async ({ freshPage }) => {
    for (const path of [
      `?utm_source=chat&fbclid=1#${FRAGMENT}`,
      `#${FRAGMENT}).`,
      `#${FRAGMENT}%C2%BB?utm_source=chat`,
      `%23${FRAGMENT}`,
    ]) {
      const page = await freshPage();
      await page.goto(`review/${path}`);
      await expect(page.getByRole("heading", { name: "Игрок · 14 выстрелов" })).toBeVisible();
    }
  });

  test("a cut, altered, empty or huge link gets a clear message", async ({ page }) => {
    for (const route of ["review", "hunt"]) {
      for (const [fragment, cause] of [
        [FRAGMENT.slice(0, -3), "обрезана или изменена"],
        ["x".repeat(5000), "длиннее 4 кБ"],
        [FRAGMENT.replace("Zb7", "Zb8"), "обрезана или изменена"],
        ["", "нет боя"],
        ["c2VsPFfZwp", "флот не помещается на поле"],
        ["%E0%A4%A", "обрезана или изменена"],
      ]) {
        await page.goto(`${route}/#${fragment}`);
        await expect(page.getByRole("alert")).toContainText(cause);
        await expect(title(page)).toHaveText("Ссылка не открылась");
      }
    }
  });
});
