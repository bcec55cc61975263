// Redraws the PNG icons from public/icon.svg: `node scripts/draw-icons.js`.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/support/chromium.js";

// iOS and Android cut their own shape from a full square. Android may keep as little as a circle
// of 80% of its width, so that icon shows more paper around the ship.
const ICONS = [
  { name: "icon-192.png", size: 192, margin: 0, rounded: true },
  { name: "icon-512.png", size: 512, margin: 0, rounded: true },
  { name: "icon-180.png", size: 180, margin: 0, rounded: false },
  { name: "icon-maskable.png", size: 512, margin: 80, rounded: false },
];

const folder = new URL("../public/", import.meta.url);
const source = await readFile(new URL("icon.svg", folder), "utf8");
const browser = await chromium.launch(launchOptions);

for (const { name, size, margin, rounded } of ICONS) {
  const box = [-margin, -margin, 512 + 2 * margin, 512 + 2 * margin].join(" ");
  const framed = source.replace(/viewBox=".*?"/, `viewBox="${box}"`);
  const svg = rounded ? framed : framed.replace(/ clip-path=".*?"/, "");
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  await page.screenshot({ path: fileURLToPath(new URL(name, folder)), omitBackground: true });
}

await browser.close();
