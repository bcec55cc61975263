// Stored data, written as docs/formats.md describes it.

/** A quick fleet, and a classic one. */
export const QUICK = "A1-D1 A3-C3 H1-H3 D6-E6";
export const CLASSIC = "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9";
export const FRIENDS = { friends: { starter: "p1", on_table: false } };
export const TABLE = { friends: { starter: "p1", on_table: true } };

const RULES = { fleet: "quick", spacing: "apart", extra_shot: true };

/** @param {string} level */
export const against = (level, strategy = 1) => ({ computer: { level, strategy } });

/** @param {unknown} data */
export const envelope = (data) => JSON.stringify({ sea_battle: 1, data });

/** The cells in a save's `shots`, with or without their answers. @param {string} shots */
export const cellsFired = (shots) =>
  shots
    .split(/,? /)
    .filter(Boolean)
    .map((shot) => shot.split("=")[0]);

/**
 * A match against Юнга in which both sides have the quick fleet above, but for the changes.
 * @param {{rules?: object, fleet?: string, [field: string]: unknown}} changes
 */
export function game({ rules = {}, fleet = QUICK, ...changes } = {}) {
  return {
    id: 1_798_000_000_000_000,
    names: ["", ""],
    series: [0, 0],
    rules: { ...RULES, ...rules },
    mode: against("cadet"),
    placing: null,
    fleets: [fleet, fleet],
    shots: "",
    ...changes,
  };
}

/** The same with the classic fleet. */
export function classicGame(changes = {}) {
  return game({ rules: { fleet: "classic" }, fleet: CLASSIC, ...changes });
}

/**
 * The same with a custom fleet, as the text of a save.
 * @param {{rules?: object, fleet?: string, [field: string]: unknown}} changes
 */
export function customGame({ rules = {}, ...changes } = {}) {
  const data = game({ rules: { fleet: "5x5:2,1", ...rules }, fleet: "A1-B1 E5", ...changes });
  return JSON.stringify({ sea_battle: 2, data });
}

/** A match that the player has won after two misses by each side. */
export function wonGame(changes = {}) {
  return game({ shots: "A8 A8 B8 B8 A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6", ...changes });
}

/** A match that the player has lost, with one ship hit. */
export function lostGame(changes = {}) {
  return game({ shots: "A1 A8 A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6", ...changes });
}

/** Won matches under their keys, with ids from `firstId` on. @param {number} count */
export function storedGames(count, firstId = 1) {
  const ids = Array.from({ length: count }, (_, index) => firstId + index);
  return Object.fromEntries(ids.map((id) => [`game/${id}`, wonGame({ id })]));
}

/** 25 December 2026, and its fleet. */
export const CHRISTMAS = 20812;
export const CHRISTMAS_FLEET = "F8-J8 D10-G10 H3-J3 A4-A6 D7-D8";

/** An attempt at that fleet, begun at noon in Moscow. */
export function dailyGame(changes = {}) {
  return classicGame({
    id: Date.parse("2026-12-25T12:00+03:00") * 1000,
    mode: { daily: CHRISTMAS },
    fleets: ["", CHRISTMAS_FLEET],
    ...changes,
  });
}

export function ledger(changes = {}) {
  return { device: 0, latest: 0, totals: [], records: [], days: [], ...changes };
}

export function settings(changes = {}) {
  return {
    rules: RULES,
    level: "cadet",
    names: ["", ""],
    on_table: false,
    language: null,
    letters: "latin",
    theme: "auto",
    pace: "fast",
    sound: true,
    vibration: true,
    ...changes,
  };
}

/** Settings in which this custom fleet is chosen. @param {string} fleet */
export function ownFleet(fleet, spacing = "apart") {
  return settings({ rules: { ...RULES, spacing }, own_fleet: fleet, plays_own_fleet: true });
}

/**
 * What `localStorage` has in a profile with these values. A string is stored as it is.
 * @param {Record<string, unknown>} stored
 */
export function storageItems(stored) {
  return Object.entries({ settings: settings(), ...stored }).map(([key, value]) => ({
    name: `sea-battle/${key}`,
    value: typeof value === "string" ? value : envelope(value),
  }));
}

/**
 * Playwright's form of that profile.
 * @param {string} address
 * @param {Record<string, unknown>} stored
 */
export function storageState(address, stored) {
  const { origin } = new URL(address);
  return { cookies: [], origins: [{ origin, localStorage: storageItems(stored) }] };
}

/** The text of a match on paper against Юнга, whose fleet is the quick one. */
export function paperGame(changes = {}) {
  const mode = { computer: { level: "cadet", strategy: 1, on_paper: true } };
  return JSON.stringify({ sea_battle: 4, data: game({ mode, fleets: ["", QUICK], ...changes }) });
}

/** The address of its battle. */
export const PAPER = `paper/?game=${game().id}`;

/** The text of the voyage's first battle. The squadron's fleet is B2-D2 and B4-C4. */
export function firstBattle(changes = {}) {
  const data = game({
    rules: { fleet: "6x6:3,2" },
    fleets: ["A4-C4 E4-E5", "B2-D2 B4-C4"],
    mode: { voyage: { battle: 1, strategy: 1, plan: 2 } },
    ...changes,
  });
  return JSON.stringify({ sea_battle: 4, data });
}

/** Its address, and the shots that win it. */
export const VOYAGE = `voyage/?game=${game().id}`;
export const FIRST_WIN = "B2 C2 D2 B4 C4";

/** The text of a ledger in which so many battles of the voyage are won. @param {number} count */
export function sailed(count) {
  const stars = Array.from({ length: count }, (_, index) => [[index + 1, 0], 1]);
  const data = { records: [], days: [], stamps: [["launch", 1]], stars };
  return JSON.stringify({ sea_battle: 4, data });
}
