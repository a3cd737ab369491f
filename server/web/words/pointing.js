// Lays tiles by tap and by drag.

import { stepsTo } from "./draft.js";
import { drag, preventFlings } from "./drag.js";
import { wordOf } from "./placement.js";
import { placeOf } from "./rack.js";
import { BLANK, isSameSquare, readsWholeLines } from "./tiles.js";
/** @import { Board } from "./board.js" */
/** @import { Draft, Piece } from "./draft.js" */

/**
 * @typedef {object} Table
 * @property {Draft} draft
 * @property {Board} board
 * @property {() => boolean} mayEdit
 * @property {() => Promise<string | undefined>} askLetter for a blank
 * @property {() => void} changed
 * @property {() => void} play
 */

/** Lays a piece, after asking what a blank stands for. @param {Table} table @param {Piece} piece @param {Square} square */
async function layAsking({ draft, askLetter }, piece, square) {
  const face = piece.face === BLANK ? await askLetter() : piece.face;
  // The game may have moved on meanwhile.
  const isStillThere = draft.pieces.includes(piece) || draft.laid.includes(piece);
  if (face && isStillThere && !draft.tileAt(square)) draft.lay(piece, square, face);
}

/** @param {Table} table @param {Piece} piece */
export async function layAtCursor(table, piece) {
  const { draft } = table;
  draft.typing = null;
  draft.through.push(...draft.advance());
  if (!draft.cursor) return;
  if (piece.tile === BLANK) await layAsking(table, piece, draft.cursor);
  else draft.lay(piece, draft.cursor, piece.tile);
  // Where the word is just what was laid, the tiles ahead join it only if another is laid beyond them.
  if (piece.at) draft.advance();
}

/**
 * Makes a tile of the board the word's end, or no part of it.
 * @param {Draft} draft @param {Square} square
 */
function takeIn(draft, square) {
  const former = draft.through;
  const word = wordOf(draft);
  draft.typing = null;
  if (typeof word !== "string" && word.squares.some((other) => isSameSquare(other, square))) {
    const side = (/** @type {Square} */ other) =>
      Math.sign(stepsTo(draft.squares[0], other, word.direction));
    draft.through = former.filter((other) => side(other) !== side(square));
  } else {
    draft.through = [...former, square];
    if (typeof wordOf(draft) === "string") draft.through = former;
  }
}

/** Lays the held tile, takes one back, or sets or turns the cursor. @param {Table} table @param {Square} square */
export function tapSquare(table, square) {
  const { draft } = table;
  const piece = draft.pieceAt(square);
  if (piece) draft.takeBack(piece);
  else if (draft.held && draft.isFree(square)) return layAsking(table, draft.held, square);
  else if (draft.tileAt(square) && draft.laid.length && !readsWholeLines(draft.rules))
    takeIn(draft, square);
  else if (draft.cursor && isSameSquare(draft.cursor, square)) draft.turn();
  else if (!draft.held) draft.point(square);
}

/** Lays a tile at the cursor if there is one, and else picks it up. @param {Table} table @param {Piece} piece */
function tapPiece(table, piece) {
  const { draft } = table;
  if (piece.at) draft.takeBack(piece);
  else if (draft.cursor) return layAtCursor(table, piece);
  else draft.held = draft.held === piece ? null : piece;
}

/** @param {Table} table @param {Piece} piece @param {Square | undefined} square @param {number | undefined} place on the rack */
async function drop(table, piece, square, place) {
  const { draft } = table;
  draft.point(null);
  draft.held = null;
  // The word is moving away from the tiles that it ran through.
  if (piece.at) draft.through = [];
  // A cursor that was turned earlier says nothing about this word.
  draft.direction = draft.rules.directions[0];
  if (square) return draft.isFree(square) && layAsking(table, piece, square);
  if (place === undefined) draft.takeBack(piece);
  else draft.reorder(piece, place);
}

/** @param {HTMLElement} area holds the board and the rack @param {Table} table */
export function listenToPointers(area, table) {
  const { draft, board, mayEdit, changed } = table;
  // After a pointer has been on the rack, Enter should play the word and not press that tile again.
  const focusBoard = () => board.cellAt(board.focused).focus({ preventScroll: true });
  area.addEventListener("click", async (event) => {
    const target = /** @type {Element} */ (event.target);
    const [square, piece] = [board.squareAt(target, event), draft.pieces[placeOf(target) ?? -1]];
    if (square) board.focus(square);
    if (!mayEdit() || !(square || piece)) return;
    draft.remark = "";
    await (square ? tapSquare(table, square) : tapPiece(table, piece));
    changed();
    if (!square && event.detail) focusBoard();
  });
  preventFlings(area);
  area.addEventListener("pointerdown", (event) => {
    const tile = /** @type {Element} */ (event.target).closest(".tile");
    const square = board.squareAt(tile, event);
    const piece = square ? draft.pieceAt(square) : draft.pieces[placeOf(tile) ?? -1];
    if (!tile || !piece || !event.isPrimary || event.button !== 0 || !mayEdit()) return;
    drag(event, tile, board, (square, target) =>
      drop(table, piece, square, placeOf(target)).then(changed).then(focusBoard),
    );
  });
}
