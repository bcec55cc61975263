// The computer in the browser: the same shots as natively, whatever becomes of its worker.

import { expect, test } from "./support/fixtures.js";
import { refuseSimd } from "./support/no-simd.js";
import { OWN, fire, isMyTurn, shotsAt, title } from "./support/player.js";
import { Waters, nativeBot } from "./support/referee.js";
import { CLASSIC, against, classicGame } from "./support/saves.js";

const FLEETS = {
  "classic apart": "F8-J8 D10-G10 H3-J3 A4-A6 D7-D8",
  "classic touching": "A1-E1 A2-D2 J3-J5 F6-F8 G7-H7",
  "quick apart": "A1-D1 A3-C3 H1-H3 D6-E6",
  "quick touching": "C2-C5 D3-F3 H6-H8 D4-D5",
  "notebook apart": "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D6 F9 H7 J10",
  "notebook touching": "B4-B7 F3-F5 G7-I7 A1-A2 I3-J3 J8-J9 C1 D3 J4 E6",
  // The fleet, the spacing, the plan and the shots in a salvo.
  "classic touching 4000000000 5": "A1-E1 A2-D2 J3-J5 F6-F8 G7-H7",
  "7x7:4,3,3,2,2,1,1 apart 7 1": "A1-D1 A3-C3 E3-G3 A5-B5 D5-E5 G5 A7",
  "9x9:4,4,3,3,3,2,2,2,1 touching 0 4": "B4-B7 E9-H9 F3-F5 G7-I7 A1-C1 H3-I3 D2-E2 D6-D7 H1",
};

const CASES = ["worker", "worker_plain"].flatMap((build) =>
  Object.entries(FLEETS).map((fleet) => [build, ...fleet]),
);

for (const [build, name, ships] of CASES) {
  test(`wasm and native choose the same shots: ${name}, ${build}`, async ({ page, context }) => {
    if (build === "worker_plain") await refuseSimd(context);
    const loaded = new Set();
    context.on("request", (request) => loaded.add(/worker\w*\.wasm/.exec(request.url())?.[0]));
    await page.goto("./");
    const ask = await page.evaluateHandle(async () => {
      const worker = new Worker("worker_loader.js");
      const answer = () =>
        new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      await answer();
      return async (question) => {
        worker.postMessage(JSON.stringify({ choose: question }));
        return JSON.parse(await answer());
      };
    });
    const [fleet, spacing, plan = 0, salvo = 1] = name.split(" ");
    for (const player of ["cadet", "midshipman", "admiral", "coach"]) {
      const waters = new Waters({ fleet, spacing }, ships);
      const bot = nativeBot(player, { plan, salvo });
      while (!waters.isFinished) {
        const question = {
          player,
          plan: Number(plan),
          shots: Number(salvo),
          position: waters.position,
        };
        const [native, cells] = await Promise.all([
          bot.shot(waters.position),
          ask.evaluate((call, asked) => call(asked), question),
        ]);
        expect(cells.join(" "), `${player} at ${waters.position}`).toBe(native);
        cells.forEach((cell) => waters.fire(cell));
      }
      bot.stop();
    }
    expect([...loaded].filter(Boolean)).toEqual([`${build}_bg.wasm`]);
  });
}

test("without SIMD the game starts, and Адмирал fires the same shots", async ({
  page,
  context,
  resume,
}) => {
  await refuseSimd(context);
  const loaded = [];
  context.on("request", (request) => loaded.push(request.url()));
  const match = classicGame({ mode: against("admiral") });
  const [waters, bot] = [new Waters(match.rules, CLASSIC), nativeBot("admiral")];
  await resume({ match });
  await expect(title(page)).toHaveText("Ваш ход");
  for (const miss of ["J1", "J2", "J3"]) {
    await fire(page, miss);
    await isMyTurn(page);
    while (waters.fire(await bot.shot(waters.position)));
    expect((await shotsAt(page, OWN)).sort()).toEqual(waters.shots.toSorted());
  }
  bot.stop();
  expect(loaded.join()).toContain("worker_plain_bg.wasm");
  expect(loaded.join()).not.toContain("split_computer.wasm");
});

const WORKERS = {
  "fails to load": (route) => route.abort(),
  "is another release's": (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "postMessage('old'); onmessage = () => postMessage(JSON.stringify(['J10']));",
    }),
  "never answers": (route) => route.fulfill({ contentType: "text/javascript", body: "" }),
  "dies in mid-match": async (route) => {
    const source = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: `let asked = 0; addEventListener("message", (event) => { if (++asked > 1) { event.stopImmediatePropagation(); close(); } });${source}`,
    });
  },
};

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  for (const [fate, serve] of Object.entries(WORKERS)) {
    test(`the match goes on with the same shots if the worker ${fate}`, async ({
      page,
      context,
      resume,
    }) => {
      let requests = 0;
      await context.route("**/worker_loader.js", (route) => {
        requests += 1;
        return serve(route);
      });
      const match = classicGame({ mode: against("admiral") });
      const [waters, bot] = [new Waters(match.rules, CLASSIC), nativeBot("admiral")];
      await resume({ match });
      for (const miss of ["J1", "J2", "J3", "J4"]) {
        await fire(page, miss);
        await isMyTurn(page);
        while (waters.fire(await bot.shot(waters.position)));
        expect((await shotsAt(page, OWN)).sort()).toEqual(waters.shots.toSorted());
      }
      bot.stop();
      expect(requests).toBeGreaterThan(0);
    });
  }
});
