// The computer and the review. Chromium slows a page but not its workers, so these figures come
// from code run in the page: for shots, each of the worker's two builds; for the review, the
// page's own copy, which has no SIMD.

import { button, link } from "../tests/support/player.js";
import { Waters, allCells, playedOut } from "../tests/support/referee.js";
import { against, game as savedGame } from "../tests/support/saves.js";
import { FRAME_MS, percentile, phone, timeBareTaps, timeTap } from "./phone.js";

const FLEETS = {
  classic: ["F8-J8 D10-G10 H3-J3 A4-A6 D7-D8", "E1-I1 A1-A4 A6-C6 F4-F6 G8-H8"],
  notebook: [
    "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D6 F9 H7 J10",
    "J2-J5 B9-D9 E2-E4 A1-A2 G7-H7 B5-B6 G1 G10 J9 E6",
  ],
};

/** @param {import("./run.js").Bench} bench */
export async function measureShots(bench) {
  await measureBuild(bench, "worker", "SIMD");
  await measureBuild(bench, "worker_plain", "no SIMD");
}

/** @param {import("./run.js").Bench} bench @param {string} build @param {string} label */
async function measureBuild({ browser, game, report }, build, label) {
  const { page } = await phone(browser, game.origin);
  await page.route("/", (route) =>
    route.fulfill({ contentType: "text/html", body: `<script src="${build}.js"></script>` }),
  );
  await page.goto("/");
  await page.evaluate(`window.postMessage = (data) => (window.answer = data);
    wasm_bindgen({ module_or_path: fetch("${build}_bg.wasm") }).then((wasm) => void (window.memory = wasm.memory))`);

  /** @type {number[][]} */
  const [admiral, plain] = [[], []];
  for (const [fleet, layouts] of Object.entries(FLEETS)) {
    for (const spacing of ["apart", "touching"]) {
      for (const [player, times] of Object.entries({ admiral, midshipman: plain })) {
        for (const waters = new Waters({ fleet, spacing }, layouts[0]); !waters.isFinished;) {
          /** @type {number[]} */
          const [time, index] = await page.evaluate(`{
            const start = performance.now();
            onmessage({ data: "choose ${player},0,1 ${waters.position}" });
            [performance.now() - start, answer[2]];
          }`);
          times.push(time);
          waters.fire(allCells(10)[index]);
        }
      }
    }
  }
  report(
    `Worst shot, ${label}: Admiral; Midshipman`,
    "ms",
    500,
    Math.max(...admiral),
    Math.max(...plain),
  );
  report(
    "  the worker's memory",
    "kB",
    64_000,
    Number(await page.evaluate("memory.buffer.byteLength")) / 1000,
  );
  await page.context().close();
}

/** @param {import("./run.js").Bench} bench */
export async function measureReview({ browser, game, baseline, report }) {
  const plain = await phone(browser, baseline.origin);
  await plain.page.goto("./");
  const bare = await timeBareTaps(plain.page);
  await plain.page.context().close();

  for (const [fleet, fleets] of Object.entries(FLEETS)) {
    const rules = { fleet, spacing: "apart" };
    const match = savedGame({
      rules,
      fleets,
      mode: against("admiral"),
      shots: await playedOut(rules, fleets, ["midshipman", "admiral"]),
    });
    for (const hasWorker of [true, false]) {
      const { page } = await phone(browser, game.origin, { match });
      if (!hasWorker) await page.route("**/worker_loader.js", (route) => route.abort());
      await page.goto("play/");
      await page.evaluate(() =>
        addEventListener("click", ({ timeStamp }) =>
          performance.mark("tap", { startTime: timeStamp }),
        ),
      );
      const opening = await timeTap(page, link(page, "Каждый выстрел компьютера"));
      const complete = await page.evaluate(async () => {
        const start = performance.getEntriesByName("tap")[0].startTime;
        while (!document.querySelector('[role=progressbar][aria-valuenow="100"]'))
          await new Promise((resolve) => setTimeout(resolve, 20));
        return performance.now() - start;
      });
      const limit = fleet === "classic" ? 5000 : 15_000;
      report(
        hasWorker ? `Review, ${fleet}: complete` : "  with no worker: slowed, and no SIMD",
        "ms",
        limit,
        complete,
      );
      if (!hasWorker) {
        await page.getByRole("slider").press("End");
        const steps = [];
        for (let step = 0; step < 30; step += 1)
          steps.push(await timeTap(page, button(page, "Предыдущий выстрел")));
        report("  the replay opens", "ms", undefined, opening);
        report("  a step, 95th percentile", "ms", bare + FRAME_MS, percentile(steps, 0.95), bare);
      }
      await page.context().close();
    }
  }
}
