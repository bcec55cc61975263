// Seeded taps, bursts, reloads, Back, Forward, hiding and clock jumps, with the game checked after
// every step.

import { expect, test } from "./support/fixtures.js";
import { PAUSE_MS, burst, show, stopTheClock, wait } from "./support/phone.js";
import { ENEMY, button, cell, title } from "./support/player.js";
import { Waters, allCells, cellsOf } from "./support/referee.js";
import { FRIENDS, TABLE, against, cellsFired, game } from "./support/saves.js";
import { salvoGame } from "./support/salvos.js";

const STEPS = 150;
const DAY_MS = 86_400_000;

/** The saved match and what the page shows of it, at one moment. */
function look(page) {
  return page.evaluate(() => {
    const names = (board) =>
      [...document.querySelectorAll(`[role=grid][aria-label="${board}"] [role=gridcell]`)].map(
        (one) => one.ariaLabel,
      );
    const isPlaying = location.pathname === "/play/";
    return {
      match: JSON.parse(localStorage["sea-battle/match"]).data,
      path: location.pathname,
      title: isPlaying ? document.querySelector("h1")?.textContent : "",
      enemy: isPlaying ? names("Поле противника") : [],
      own: isPlaying ? names("Ваше поле") : [],
      dailyTile: document.querySelector("nav a[href$='calendar/']")?.textContent,
      today: new Date().toLocaleDateString("ru", { day: "numeric", month: "long" }),
    };
  });
}

/** Replays a save by the test's own rules. */
function replay(match) {
  const waters = match.fleets.map((ships) => new Waters(match.rules, ships));
  const [byPeople, atKnownCells] = [[], []];
  let turn = match.mode.friends?.starter === "p2" ? 1 : 0;
  for (const together of match.shots.split(match.rules.salvo ? ", " : /,? /).filter(Boolean)) {
    const shots = cellsFired(together);
    atKnownCells.push(...shots.filter((shot) => waters[1 - turn].mark(shot) !== "."));
    if (turn === 0 || match.mode.friends) byPeople.push(...shots);
    const hits = shots.map((shot) => waters[1 - turn].fire(shot));
    if (match.rules.salvo || !hits[0]) turn = 1 - turn;
  }
  expect(atKnownCells).toEqual([]);
  return { waters, turn, byPeople };
}

const isAiming = ({ title }) => /^(Ваш ход|Стреляет)/.test(title);
const coordinates = (names, state) =>
  names.filter((name) => state.test(name)).map((name) => name.split(",")[0]);

function checkBoards(seen) {
  const { waters, turn } = replay(seen.match);
  if (seen.title === "Передайте телефон") expect([seen.enemy, seen.own]).toEqual([[], []]);
  if (!isAiming(seen)) return;

  const symbol = (name) =>
    /, (мимо|вода у)/.test(name) ? "o" : /, (попадание|потоплен)/.test(name) ? "x" : ".";
  const marks = (side) => allCells(8).map((cell) => waters[side].mark(cell).replace(/\d/, "x"));
  expect(seen.enemy.map(symbol)).toEqual(marks(1 - turn));
  expect(seen.own.map(symbol)).toEqual(marks(turn));
  expect(seen.enemy.join()).not.toContain(", корабль,");
}

/** A match only goes on, and people's new shots are among those that they asked for. */
function checkShots({ match }, before, asked) {
  if (match.id !== before.id) return expect(asked.rematch, "a new match unasked").toBe(true);
  if (!before.placing) expect(match.fleets).toEqual(before.fleets);
  expect(`${match.shots} `.startsWith(before.shots)).toBe(true);
  const fired = replay(match).byPeople.slice(replay(before).byPeople.length);
  expect(fired, "a shot unasked").toEqual(asked.shots.filter((shot) => fired.includes(shot)));
}

/** Until one of two people has won, a fleet is shown only to one who has said that the phone is theirs. */
function checkFleet({ match, own, title }, holder) {
  const decks = coordinates(own, /, корабль,/);
  if (!match.mode.friends || decks.length === 0 || title.startsWith("Победитель")) return;
  expect(holder, "a fleet shown unasked").toBeDefined();
  expect(cellsOf(match.fleets[holder])).toEqual(expect.arrayContaining(decks));
}

for (const [seed, name, mode, hasSalvos] of [
  [1, "the computer", against("midshipman")],
  [2, "a friend", FRIENDS],
  [3, "a friend on the table", TABLE],
  [4, "a friend with salvos", FRIENDS, true],
]) {
  test(`a random walk against ${name} keeps the game whole`, async ({ page, resume }) => {
    test.slow();
    let state = seed;
    const below = (bound) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * bound);
    };
    const anyOf = (list) => list[below(list.length)];
    const anyBurst = (least) => ({ taps: least + below(5), gap: 100 + below(501) });

    let [asked, holder] = [];

    /** Taps that begin on what the player sees now. They ask for that, and for nothing after it. */
    async function tapOn(target, taps) {
      const { spot, label, board, width } = await target.evaluate((one) => {
        one.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = one.getBoundingClientRect();
        return {
          spot: { x: x + width / 2, y: y + height / 2 },
          label: one.ariaLabel ?? one.textContent,
          board: one.closest("[role=grid]")?.ariaLabel,
          width: one.offsetWidth,
        };
      });
      const now = await look(page);
      if (isAiming(now)) {
        if (board === ENEMY && width > 30 && !hasSalvos) asked.shots.push(label.split(",")[0]);
        if (label === "Огонь") asked.shots.push(...coordinates(now.enemy, /прицел/));
      }
      if (label.startsWith("Я P")) holder = label.at(-1) - 1;
      asked.rematch ||= label === "Ещё раз";
      await burst(page, spot, taps);
    }
    async function tapAny(targets, taps) {
      const count = await targets.count();
      if (count > 0) await tapOn(targets.nth(below(count)), taps);
    }
    const cells = page.getByRole("gridcell");
    const control = (name) =>
      page.getByRole("button", { name }).or(page.getByRole("link", { name }));
    const onward = control(
      /^(В бой|Я P\d|Огонь|Продолжить|Итоги прошлого боя.*|Назад|Разбор боя)$/,
    );
    const aside = control(/^(Меню|Помощь|Случайно|Увеличить ваше поле|Ещё раз)$/);

    /** Aims and fires at a few decks, or at water and then keeps tapping elsewhere. */
    async function shoot(atDecks) {
      await wait(page, PAUSE_MS);
      const now = await look(page);
      if (!isAiming(now)) return;
      const { waters, turn } = replay(now.match);
      const target = waters[1 - turn];
      const untried = allCells(8).filter((name) => target.mark(name) === ".");
      const names = untried.filter((name) => target.ships.flat().includes(name) === atDecks);
      if (hasSalvos) {
        await fillAndFire([...new Set([...names, ...untried])], coordinates(now.enemy, /прицел/));
      } else {
        for (const name of atDecks ? names.slice(0, 4) : [anyOf(names)])
          await tapOn(cell(page, name), { taps: 2, gap: 40 });
      }
      if (!atDecks) await tapAny(cells, anyBurst(4));
    }
    /** Four cells fill any aim of this fleet. */
    async function fillAndFire(names, aimed) {
      for (const name of names.filter((one) => !aimed.includes(one)).slice(0, 4))
        await tapOn(cell(page, name), { taps: 1, gap: 40 });
      await tapOn(button(page, "Огонь"), anyBurst(1));
    }
    const leave = (move) => () => {
      holder = undefined;
      return move();
    };
    const moves = [
      ...Array(4).fill(() => shoot(true)),
      ...Array(2).fill(() => shoot(false)),
      ...Array(7).fill(() => wait(page, PAUSE_MS).then(() => tapAny(onward, anyBurst(1)))),
      ...Array(2).fill(() => tapAny(cells, anyBurst(1))),
      ...Array(2).fill(() => tapAny(aside, anyBurst(1))),
      () => wait(page, below(2000)),
      leave(() => page.reload()),
      () => page.goBack(),
      () => page.goForward(),
      leave(async () => {
        await show(page, "hidden");
        const now = await page.evaluate(() => Date.now());
        await page.clock.setSystemTime(now + anyOf([0, 0, -1, 1, 3]) * DAY_MS);
        await show(page, "visible");
      }),
    ];

    await page.clock.install({ time: "2026-12-25T12:00Z" });
    const start = { mode, placing: "p1" };
    await resume({ match: hasSalvos ? salvoGame([], start) : game(start) }, "./");
    await title(page).waitFor();
    await stopTheClock(page);
    let seen = await look(page);
    const visited = [];
    for (let step = 0; step < STEPS; step += 1) {
      asked = { shots: [], rematch: false };
      await anyOf(moves)();
      if (!page.url().startsWith("http")) await page.goForward();
      await title(page).waitFor();
      const before = seen.match;
      seen = await look(page);
      checkBoards(seen);
      checkShots(seen, before, asked);
      checkFleet(seen, holder);
      if (seen.path === "/") expect(seen.dailyTile).toContain(seen.today);
      if (seen.own.length === 0) holder = undefined;
      visited.push(isAiming(seen) ? "battle" : seen.path);
    }
    expect(visited.filter((place) => place === "battle").length).toBeGreaterThan(5);
    expect(visited).toEqual(expect.arrayContaining(["/summary/", "/review/"]));
  });
}
