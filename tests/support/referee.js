// The rules once more, apart from the engine, so that tests can check the product against them.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/**
 * The cells of ships such as "A1-D1 H7".
 * @param {string} ships
 */
export function cellsOf(ships) {
  return ships.split(" ").flatMap((ship) => {
    const [first, last = first] = ship.split("-");
    return allCells(10).filter(
      (cell) =>
        cell[0] >= first[0] &&
        cell[0] <= last[0] &&
        row(cell) >= row(first) &&
        row(cell) <= row(last),
    );
  });
}

/** @param {string} cell */
const row = (cell) => Number(cell.slice(1));

/** @param {number} size */
export function allCells(size) {
  const name = (/** @type {number} */ index) =>
    "ABCDEFGHIJ"[index % size] + (Math.floor(index / size) + 1);
  return Array.from({ length: size * size }, (_, index) => name(index));
}

/** @param {string} a @param {string} b */
const touch = (a, b) =>
  Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) <= 1 && Math.abs(row(a) - row(b)) <= 1;

/** A hidden fleet and the shots at it. */
export class Waters {
  /** @type {string[]} */
  shots = [];

  /** @param {{fleet: string, spacing: string}} rules @param {string} ships */
  constructor(rules, ships) {
    this.rules = rules;
    this.ships = ships.split(" ").map(cellsOf);
    this.size = rules.fleet === "quick" ? 8 : parseInt(rules.fleet) || 10;
  }

  get sunk() {
    return this.ships.filter((ship) => ship.every((cell) => this.shots.includes(cell)));
  }

  get isFinished() {
    return this.sunk.length === this.ships.length;
  }

  /** Says whether the shot hits. @param {string} cell */
  fire(cell) {
    this.shots.push(cell);
    return this.ships.flat().includes(cell);
  }

  /** A cell's symbol in the line protocol. @param {string} cell */
  mark(cell) {
    const { sunk } = this;
    const wreck = sunk.find((ship) => ship.includes(cell));
    if (wreck) return String(wreck.length);
    if (this.shots.includes(cell)) return this.ships.flat().includes(cell) ? "x" : "o";
    const isClear = this.rules.spacing === "apart" && sunk.flat().some((deck) => touch(deck, cell));
    return isClear ? "o" : ".";
  }

  get position() {
    const marks = allCells(this.size).map((cell) => this.mark(cell));
    const rows = marks.join("").match(new RegExp(`.{${this.size}}`, "g")) ?? [];
    return `${this.rules.fleet} ${this.rules.spacing} ${rows.join("/")}`;
  }
}

/**
 * The native build of a player, through `arena bot`.
 * @param {string} name
 * @param {{plan?: number, salvo?: number}} options
 */
export function nativeBot(name, { plan = 0, salvo = 1 } = {}) {
  const flags = ["--plan", String(plan), "--salvo", String(salvo)];
  const arena = spawn(process.env.ARENA ?? "target/debug/arena", ["bot", name, ...flags]);
  const answers = createInterface(arena.stdout)[Symbol.asyncIterator]();
  return {
    /** @param {string} position @returns {Promise<string>} */
    async shot(position) {
      arena.stdin.write(`${position}\n`);
      return (await answers.next()).value;
    },
    stop: () => arena.stdin.end(),
  };
}

/**
 * The shots of a whole match between two native players, with the extra shot.
 * @param {{fleet: string, spacing: string}} rules
 * @param {string[]} fleets
 * @param {string[]} players
 */
export async function playedOut(rules, fleets, players) {
  const targets = fleets.toReversed().map((ships) => new Waters(rules, ships));
  const bots = players.map((name) => nativeBot(name));
  const shots = [];
  for (let side = 0; !targets[side].isFinished;) {
    const cell = await bots[side].shot(targets[side].position);
    shots.push(cell);
    if (!targets[side].fire(cell)) side = 1 - side;
  }
  bots.forEach((bot) => bot.stop());
  return shots.join(" ");
}
