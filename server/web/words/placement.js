// Turns laid tiles into a `place` request. Whether that is legal is for the server to say.

import { listOf, t } from "../core/language.js";
import { along } from "./draft.js";
import { BLANK, EMPTY, isBlank, plain } from "./tiles.js";
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {Square[]} squares @returns {Direction | undefined} */
function directionOf(draft, squares) {
  const [first] = squares;
  const fitting = [draft.direction, ...draft.rules.directions].filter((direction) =>
    squares.every(({ row, col }) =>
      direction === "right" ? row === first.row : col === first.col,
    ),
  );
  /** @param {Direction} direction */
  const touches = (direction) =>
    [-1, 1].some((steps) => draft.tileAt(along(first, direction, steps)));
  return (squares.length === 1 && fitting.find(touches)) || fitting[0];
}

/** @param {Draft} draft @returns {Placement | string} the request, or why the tiles make none */
export function placementOf(draft) {
  const squares = draft.laid.flatMap(({ at }) => at ?? []);
  if (!squares.length) return "";
  const direction = directionOf(draft, squares);
  if (!direction)
    return t("words.one_line", {
      directions: listOf(
        draft.rules.directions.map((way) => t(`direction.${way}`)),
        "disjunction",
      ),
    });

  const isTaken = (/** @type {Square} */ square) => draft.tileAt(square) ?? draft.pieceAt(square);
  let start = squares[0];
  while (isTaken(along(start, direction, -1))) start = along(start, direction, -1);
  const line = [];
  for (let square = start; isTaken(square); square = along(square, direction))
    line.push(draft.pieceAt(square)?.face);
  if (line.filter(Boolean).length < squares.length) return t("words.gap");

  // Where a tile may have several letters, brackets keep N and Y from being read as NY.
  const needsBrackets = draft.letters.some((letter) => letter.startsWith("["));
  /** @param {string} face */
  const write = (face) =>
    (isBlank(face) ? BLANK : "") + (needsBrackets ? `[${plain(face)}]` : face).toUpperCase();
  return {
    type: "place",
    word: line.map((face) => (face ? write(face) : EMPTY)).join(""),
    ...start,
    direction,
  };
}

/** Lays out the tiles of a previewed move. @param {Draft} draft @param {Scored} scored */
export function layOut(draft, { tiles, direction }) {
  draft.recall();
  draft.direction = direction;
  for (const { row, col, tile } of tiles) {
    const piece = draft.spare(isBlank(tile) ? BLANK : tile);
    if (piece) draft.lay(piece, { row, col }, tile);
  }
}
