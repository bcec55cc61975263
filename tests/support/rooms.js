// Online matches as they are stored, written as docs/online.md describes them.

import { createHash, hkdfSync } from "node:crypto";
import { readFileSync } from "node:fs";

const SAMPLE = JSON.parse(readFileSync("crates/online/src/tests/room-v1.json", "utf8")).data;

const secret = Buffer.from(SAMPLE.secret, "base64url");
export const ROOM = Buffer.from(
  hkdfSync("sha256", secret, "sea-battle online 1", "room", 16),
).toString("hex");

/**
 * The host's copy of a match that it has won, as a value of storage.
 * @param {(said: string[][]) => string[][]} change Takes each side's messages.
 */
export function storedRoom(change = (said) => said, fields = {}) {
  const said = SAMPLE.round.said.map((/** @type {string} */ side) => side.split(" "));
  const round = { ...SAMPLE.round, said: change(said).map((side) => side.join(" ")) };
  return { [`online/${ROOM}`]: { ...SAMPLE, changed: Date.now(), round, ...fields } };
}

/** The same match in the host's first turn. */
export const inBattle = () => storedRoom((said) => said.map((side) => side.slice(0, 2)));

/**
 * The same match, in which the guest had all along another fleet than the one it answered for.
 * @param {string} ships
 */
export function withHiddenFleet(ships) {
  return storedRoom(([host, [commit, ...guest]]) => {
    const salt = guest.pop()?.slice(1, 44);
    const text = `fleet ${ROOM} 0 p2 ${salt} ${ships}`;
    const hash = createHash("sha256").update(text).digest("base64url");
    const reveal = `!${salt}+${ships.replaceAll(" ", "+")}`;
    return [host, [`#${hash}${commit.slice(44)}`, ...guest, reveal]];
  });
}
