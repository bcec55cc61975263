// Faults that players have met in other Battleship programs. placement.spec.js has the rest.

import { WITH_MOTION, expect, test } from "./support/fixtures.js";
import {
  OWN,
  button,
  cell,
  fire,
  isMyTurn,
  marked,
  read,
  shotsAt,
  title,
} from "./support/player.js";
import { cellsOf } from "./support/referee.js";
import { QUICK, against, game } from "./support/saves.js";

const DECKS = cellsOf(QUICK);

test.use(WITH_MOTION);

/** Taps the spot twice, whether or not the cell there takes taps. */
async function tapper(page, name) {
  const { x, y, width } = await cell(page, name).boundingBox();
  return async () => {
    for (const offset of [0, 1]) await page.touchscreen.tap(x + width / 2 + offset, y + width / 2);
  };
}

test("a miss, a hit and marked water take no shot", async ({ page, resume }) => {
  await resume({ match: game({ shots: "A8 A8 D6 E6 A1" }) });
  const before = await read(page);
  for (const name of ["A8", "A1", "D6", "C5"]) {
    await expect(cell(page, name)).toHaveAttribute("aria-disabled", "true");
    await (
      await tapper(page, name)
    )();
  }
  expect(await read(page)).toEqual(before);
  await expect(title(page)).toHaveText("Ваш ход");
});

test("quick taps while the computer fires queue no shot", async ({ page, resume }) => {
  await page.clock.install();
  await resume({ match: game() });
  const tapTwice = await tapper(page, "F4");
  await page.clock.pauseAt(Date.now() + 60_000);
  await fire(page, "A8");
  do {
    await tapTwice();
    await page.clock.runFor(60);
  } while ((await title(page).textContent()) !== "Ваш ход");
  await tapTwice();
  await page.clock.runFor(2000);
  expect(await shotsAt(page)).toEqual(["A8"]);
  expect(await marked(page, /прицел/)).toEqual(["F4"]);
});

test("a tap after the winning shot changes nothing", async ({ page, resume }) => {
  await resume({ match: game({ shots: DECKS.slice(0, -1).join(" ") }) });
  const tapTwice = await tapper(page, "F4");
  await fire(page, "E6");
  await tapTwice();
  await expect(page.getByRole("row", { name: "Выстрелы" }).getByRole("cell")).toHaveText([
    "12",
    "0",
  ]);
});

test("«Ещё раз» after a loss starts with clean boards", async ({ page, resume }) => {
  await resume({
    match: game({
      mode: against("admiral"),
      shots: `A8 ${DECKS.slice(0, -2).join(" ")} D6 C6 B8 D5 C8 D7 E8`,
    }),
  });
  await button(page, "Ещё раз").tap();
  await button(page, "В бой").tap();
  await page.waitForTimeout(1000);
  expect([await shotsAt(page), await shotsAt(page, OWN)]).toEqual([[], []]);
});

for (const level of ["cadet", "midshipman", "admiral"]) {
  test(`of two ships side by side only the sunk one turns sunk, and ${level} goes on`, async ({
    page,
    resume,
  }) => {
    const fleet = "A1-D1 A2-C2 H1-H3 D6-E6";
    await resume({
      match: game({
        rules: { spacing: "touching" },
        mode: against(level),
        fleet,
        shots: "A8 A1 B1 A2 B2 C2",
      }),
    });
    await expect(cell(page, "C1", OWN)).toHaveAccessibleName(/C1, (попадание|потоплен)/);
    await isMyTurn(page);
    await fire(page, "A1", "A2", "B2", "C2");
    expect(await marked(page, /, потоплен/)).toEqual(["A2", "B2", "C2"]);
    expect(await marked(page, /попадание|вода у/)).toEqual(["A1"]);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`in greyscale the own board's marks differ: ${colorScheme}`, async ({ page, resume }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await resume({ match: game({ shots: "A8 B1 F4 B8 H8" }) });
    const greys = [];
    for (const name of ["F5", "F4", "C1", "B1"]) {
      greys.push(await greyPixels(page, await cell(page, name, OWN).screenshot()));
    }
    for (const [index, one] of greys.entries()) {
      for (const other of greys.slice(0, index)) {
        const apart = one.filter((grey, pixel) => Math.abs(grey - other[pixel]) > 40);
        expect(apart.length / one.length).toBeGreaterThan(0.06);
      }
    }
  });
}

function greyPixels(page, png) {
  return page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(24, 24).getContext("2d");
      canvas.filter = "grayscale(1)";
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 24, 24);
      return [...canvas.getImageData(2, 2, 20, 20).data].filter((_, index) => index % 4 === 0);
    },
    [...png],
  );
}
