// What a release stored and shared is written again in the newest version, so tests compare what
// a file or a link holds, and not its text.

import { expect } from "@playwright/test";

import { title } from "./player.js";
import { cellsFired } from "./saves.js";

/** @typedef {import("@playwright/test").Page} Page */

/** A sample of a whole storage, as `resume` takes it. @param {Record<string, string>} storage */
export const storedValues = (storage) =>
  Object.fromEntries(
    Object.entries(storage).map(([key, text]) => [key.replace("sea-battle/", ""), text]),
  );

/** Up to version 3, a duel's other half was two texts. @param {[string, string]} rival */
const duelOf = ([fleet, shots]) =>
  shots ? { finished: { fleet, shots } } : { awaited: { fleets: fleet.split(",") } };

/** The results in a history file, in a form that is the same for every version. @param {string} file */
export function historyIn(file) {
  const { games, training, ledger } = JSON.parse(file).data;
  const { totals, earlier, records, salvo_records = [], days } = ledger;
  return {
    training,
    ledger: { totals: totals ?? earlier[0][0], records, salvo_records, days },
    games: games.map(
      ({ shots, mode, practice, rival, duel = rival && duelOf(rival), ...game }) => ({
        ...game,
        mode: practice === undefined ? mode : { practice },
        shots: cellsFired(shots),
        duel: duel?.finished ? { ...duel.finished, shots: cellsFired(duel.finished.shots) } : duel,
      }),
    ),
  };
}

/** Each side's board in the review that is open, with its shots in order. @param {Page} page */
export async function reviewedBoards(page) {
  await expect(title(page)).toHaveText("Разбор боя");
  const boards = [];
  const [, ...sides] = await page.getByRole("radio").all();
  for (const side of sides) {
    await side.press("Space");
    await page.getByRole("grid").waitFor();
    boards.push(
      await page.getByRole("gridcell").evaluateAll((all) => all.map((one) => one.ariaLabel)),
    );
  }
  expect(boards.join()).toMatch(/выстрел \d/);
  return boards;
}
