// Draws docs/levels.svg from a tournament: `arena play --json … | node scripts/plot-levels.js`.

import { writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";

/** @typedef {{shooter: string, games: number, mean: number, games_by_shots: Record<string, number>}} Row */

const [LEFT, RIGHT, TOP, BOTTOM] = [56, 620, 20, 280];
const [FEWEST, MOST] = [17, 80];
const LINES = [
  'stroke="#7048b8" stroke-dasharray="2 5"',
  'stroke="#0b7a74" stroke-dasharray="9 6"',
  'stroke="#1d3f8f"',
];

const x = (/** @type {number} */ shots) =>
  Math.round(LEFT + ((RIGHT - LEFT) * (shots - FEWEST)) / (MOST - FEWEST));
const y = (/** @type {number} */ share) => Math.round(BOTTOM - (BOTTOM - TOP) * share);

/** The share of games won within each number of shots. @param {Row} row @param {number} index */
function curve({ shooter, games, mean, games_by_shots: counts }, index) {
  let won = 0;
  const points = Array.from({ length: MOST - FEWEST + 1 }, (_, step) => {
    won += counts[FEWEST + step] ?? 0;
    return `${x(FEWEST + step)},${y(won / games)}`;
  });
  const key = 190 + 24 * index;
  return `<g fill="none" stroke-width="3" stroke-linecap="round" ${LINES[index % LINES.length]}>
<polyline points="${points.join(" ")}"/><path d="M410 ${key}h36"/></g>
<text x="456" y="${key + 5}">${shooter}: mean ${mean.toFixed(1)}</text>`;
}

const rows = /** @type {Row[]} */ (await json(process.stdin));
const shares = [0, 0.25, 0.5, 0.75, 1].map(
  (share) =>
    `<path d="M${LEFT} ${y(share)}H${RIGHT}" stroke="#cfd8e6"/><text x="${LEFT - 8}" y="${y(share) + 5}" text-anchor="end">${share * 100}%</text>`,
);
const shots = [20, 30, 40, 50, 60, 70, 80].map(
  (count) => `<text x="${x(count)}" y="${BOTTOM + 20}" text-anchor="middle">${count}</text>`,
);

await writeFile(
  new URL("../docs/levels.svg", import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 332" font-family="sans-serif" font-size="14" fill="#18264a">
<rect width="640" height="332" fill="#fffefa"/>
${[...shares, ...shots, ...rows.map(curve)].join("\n")}
<text x="${(LEFT + RIGHT) / 2}" y="${BOTTOM + 42}" text-anchor="middle">Share of fleets sunk within so many shots</text>
</svg>
`,
);
