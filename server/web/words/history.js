// Reads a word game's events: the lines of the move list, and the table at any earlier moment.

import { count, signed, title, unbroken } from "../core/text.js";
import { EMPTY, onRack, plain, splitTiles, squareName } from "./tiles.js";
/** @import { Line } from "../room/lines.js" */

/** @type {Record<string, string>} */
const RETIREMENTS = {
  passed: "by passing",
  out_of_tiles: "with no tiles left",
  off_board: "for a word off the board",
  conflict: "for a word over another letter",
  missing_tile: "for a word that needs a missing tile",
  lost_challenge: "for losing a challenge",
};

/** How a move's points add up. @param {Scored} scored */
export function breakdown({ words, bonus, double_words, triple_words }) {
  const factor = 2 ** double_words * 3 ** triple_words;
  const parts = words.map(
    ({ word, points }, index) =>
      `${plain(word)} ${points}${index === 0 && factor > 1 ? ` (word ×${factor})` : ""}`,
  );
  return [...parts, ...(bonus ? [`all tiles ${signed(bonus)}`] : [])].map(unbroken).join(" · ");
}

/** @param {GameEvent} event @returns {Omit<Line, "seq"> | undefined} */
export function wordLine(event) {
  switch (event.type) {
    case "placed": {
      const { seat, points, total } = event;
      const [word, where] = [plain(event.word), `${squareName(event)} ${event.direction}`];
      const speech = `played ${word} at ${where} for ${count(points, "point")}`;
      return {
        seat,
        points,
        total,
        speech,
        text: word,
        isWord: true,
        detail: `${where} · ${breakdown(event)}`,
      };
    }
    case "exchanged":
      return { seat: event.seat, text: `Exchanged ${count(event.count, "tile")}` };
    case "passed":
      return { seat: event.seat, text: "Passed" };
    case "retired":
      return {
        seat: event.seat,
        text: "Retired",
        detail: RETIREMENTS[event.reason] ?? title(event.reason),
      };
    case "challenged": {
      const detail = event.valid ? "the move stands" : "the move comes off";
      return { seat: event.seat, text: `Challenged ${event.words.map(plain).join(", ")}`, detail };
    }
  }
}

/**
 * The table after `entries`. The racks are right only in a finished game's record.
 * @param {Rules} rules
 * @param {Entry[]} entries
 */
export function tableAfter(rules, entries) {
  const board = rules.premiums.map((row) => [...row].map(() => EMPTY));
  /** @type {string[][]} */
  const racks = Array.from({ length: rules.seats }, () => []);
  /** @type {LaidTile[]} */
  let last = [];
  /** @param {number} seat @param {string[]} tiles */
  const take = (seat, tiles) =>
    tiles.forEach((tile) => racks[seat].splice(racks[seat].indexOf(tile), 1));
  for (const event of entries.flatMap((entry) => entry.events)) {
    if (event.type === "drew") racks[event.seat].push(...splitTiles(event.tiles));
    if (event.type === "returned") take(event.seat, splitTiles(event.tiles));
    if (event.type === "placed") {
      last = event.tiles;
      for (const { row, col, tile } of last) board[row - 1][col - 1] = tile;
      take(
        event.seat,
        last.map(({ tile }) => onRack(tile)),
      );
    }
    if (event.type === "withdrawn") {
      for (const { row, col } of event.squares) board[row - 1][col - 1] = EMPTY;
      racks[event.seat].push(...last.map(({ tile }) => onRack(tile)));
      last = [];
    }
  }
  return { board, racks, last };
}
