// A small picture of a board.

import { svg } from "../core/dom.js";
import { EMPTY, PREMIUMS, plain, splitTiles } from "./tiles.js";

/** Beyond this many squares a side, letters would be specks. */
const MOST_LETTERED = 21;

/** One path for all the squares that `test` picks. @param {string[][]} grid @param {(square: string) => boolean} test */
const outline = (grid, test) =>
  grid
    .flatMap((line, y) =>
      line.map((square, x) => (test(square) ? `M${x}.05 ${y}.05h.9v.9h-.9z` : "")),
    )
    .join("");

/** @param {string[]} premiums @param {string[]} board */
export function boardPicture(premiums, board = []) {
  const [squares, tiles] = [premiums.map((row) => [...row]), board.map(splitTiles)];
  const [rows, cols] = [squares.length, squares[0].length];
  const letters = (Math.max(rows, cols) > MOST_LETTERED ? [] : tiles).flatMap((line, y) =>
    line.map(
      (tile, x) =>
        tile !== EMPTY && svg("text", { x: x + 0.5, y: y + 0.77 }, plain(tile)[0].toUpperCase()),
    ),
  );
  return svg(
    "svg",
    { class: "picture", viewBox: `-.2 -.2 ${cols + 0.4} ${rows + 0.4}`, "aria-hidden": "true" },
    svg("path", { d: outline(squares, (square) => square === EMPTY) }),
    Object.entries(PREMIUMS).map(([kind, { style }]) =>
      svg("path", { class: style, d: outline(squares, (square) => square === kind) }),
    ),
    svg("path", { class: "laid", d: outline(tiles, (tile) => tile !== EMPTY) }),
    letters,
  );
}
