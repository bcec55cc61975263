// Matches with salvos: their saves, and how a player fires one.

import { button, cell } from "./player.js";
import { cellsOf } from "./referee.js";
import { game } from "./saves.js";

/** A small fleet of the player's own, with a boat. */
export const SMALL = { rules: { fleet: "6x6:3,2,1" }, fleet: "A1-C1 A3-B3 E5" };

/** Ten ships, and so the longest salvo. */
export const TEN = {
  rules: { fleet: "notebook" },
  fleet: "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5",
};

/** @param {unknown} data */
export const version2 = (data) => JSON.stringify({ sea_battle: 2, data });

/**
 * The save of a match after these salvos, each in reading order. Both sides have the same ships.
 * @param {string[]} salvos
 * @param {{rules?: object, fleet?: string, [field: string]: unknown}} changes
 */
export function salvoGame(salvos = [], changes = {}) {
  const match = game({ ...changes, rules: { ...changes.rules, salvo: true } });
  /** @type {string[][]} */
  const fired = [[], []];
  const answered = (/** @type {string[]} */ shots, /** @type {string} */ name) => {
    shots.push(name);
    const ship = match.fleets[0].split(" ").find((one) => cellsOf(one).includes(name));
    if (!ship) return `${name}=o`;
    return `${name}=${cellsOf(ship).every((deck) => shots.includes(deck)) ? ship : "x"}`;
  };
  const turns = salvos.map((salvo, turn) =>
    salvo
      .split(" ")
      .map((name) => answered(fired[turn % 2], name))
      .join(" "),
  );
  return version2({ ...match, shots: turns.join(", ") });
}

/** Taps each cell once. @param {import("@playwright/test").Page} page @param {string} names */
export async function aim(page, names) {
  for (const name of names.split(" ")) await cell(page, name).tap();
}

/** @param {import("@playwright/test").Page} page @param {string} names */
export async function fireSalvo(page, names) {
  await aim(page, names);
  await button(page, "Огонь").tap();
}
