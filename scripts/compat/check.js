// Checks the styles and scripts of a built site: `node scripts/compat/check.js dist`.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

import { faultsOf } from "./faults.js";

const site = process.argv[2];
const names = (await readdir(site, { recursive: true })).filter((name) =>
  /\.(html|js|css)$/.test(name),
);

/** Every page has the same styles, so a fault is told once. @type {Map<string, string>} */
const faults = new Map();
for (const name of names) {
  for (const fault of faultsOf(name, await readFile(join(site, name), "utf8"))) {
    if (!faults.has(fault)) faults.set(fault, name);
  }
}

for (const [fault, name] of faults) console.error(`${name}: ${fault}`);
if (faults.size) {
  console.error("Do without these, or guard them and give the reason in scripts/compat/limits.js.");
  process.exitCode = 1;
}
