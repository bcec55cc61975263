// The computer's shots. Chromium slows a page but not its workers, so each of the worker's two
// builds is run in the page.

import { Waters } from "../tests/support/referee.js";
import { FLEETS, phone } from "./phone.js";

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
          const choose = { player, plan: 0, shots: 1, position: waters.position };
          /** @type {[number, string]} */
          const [time, cell] = await page.evaluate(`{
            const start = performance.now();
            onmessage({ data: '${JSON.stringify({ choose })}' });
            [performance.now() - start, JSON.parse(answer)[0]];
          }`);
          times.push(time);
          waters.fire(cell);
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
