// Says what is wrong with a board that was typed.

import { t } from "../core/language.js";
import { EMPTY, PREMIUMS } from "../words/tiles.js";

export const LONGEST_SIDE = 63;
const MOST_LINE_FACTOR = 2 ** 24;

/** Why the rows are no board at all. @param {string[]} rows */
export function shapeFault(rows) {
  if (!rows.length) return t("check.board_empty");
  for (const [index, line] of rows.entries()) {
    const row = index + 1;
    const square = [...line].find((kind) => kind !== EMPTY && !Object.hasOwn(PREMIUMS, kind));
    if (square) return t("check.board_square", { row, square });
    if (line.length !== rows[0].length)
      return t("check.board_ragged", { row, count: line.length, first: rows[0].length });
  }
  if (Math.max(rows.length, rows[0].length) > LONGEST_SIDE)
    return t("check.board_size", { most: LONGEST_SIDE });
}

/** @param {string[]} line */
const wordFactor = (line) =>
  line.reduce(
    (factor, kind) => factor * (PREMIUMS[kind]?.of === "word" ? PREMIUMS[kind].factor : 1),
    1,
  );

/** Why a board does not go with the other options. @param {string[]} board @param {Options} options */
export function rulesFault(board, { connected, directions, premiums_count }) {
  const [rows, cols] = [board.length, board[0].length];
  const hasRoom = (/** @type {Direction} */ way) => (way === "right" ? cols : rows) > 1;
  if (connected && (rows * cols) % 2 === 0) return t("check.board_even", { rows, cols });
  if (connected && directions.length && !directions.some(hasRoom)) return t("check.board_narrow");
  const across = board.map((line) => [...line]);
  const lines = [...across, ...across[0].map((_, col) => across.map((line) => line[col]))];
  if (premiums_count === "always" && lines.some((line) => wordFactor(line) > MOST_LINE_FACTOR))
    return t("check.board_rich");
}
