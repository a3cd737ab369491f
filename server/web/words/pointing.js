// Lays tiles by tap and by drag.

import { squareOf } from "./board.js";
import { chooseLetter } from "./choosers.js";
import { drag, preventFlings } from "./drag.js";
import { placeOf } from "./rack.js";
import { BLANK, isSameSquare } from "./tiles.js";
/** @import { Board } from "./board.js" */
/** @import { Draft, Piece } from "./draft.js" */

/** Lays a piece, after asking what a blank stands for. @param {Draft} draft @param {Piece} piece @param {Square} square */
export async function layAsking(draft, piece, square) {
  if (!draft.isFree(square)) return;
  const face = piece.face === BLANK ? await chooseLetter(draft) : piece.face;
  if (face) draft.lay(piece, square, face);
}

/** Lays the held tile, takes one back, or sets or turns the cursor. @param {Draft} draft @param {Square} square */
export async function tapSquare(draft, square) {
  const piece = draft.pieceAt(square);
  if (piece) draft.lift(piece);
  else if (draft.held) await layAsking(draft, draft.held, square);
  else if (draft.cursor && isSameSquare(draft.cursor, square)) draft.turn();
  else draft.cursor = draft.isFree(square) ? square : null;
}

/** Lays a tile at the cursor if there is one, and else picks it up. @param {Draft} draft @param {Piece} piece */
export async function tapPiece(draft, piece) {
  if (piece.at) {
    draft.lift(piece);
  } else if (draft.cursor) {
    await layAsking(draft, piece, draft.cursor);
    draft.advance();
  } else {
    draft.held = draft.held === piece ? null : piece;
  }
}

/** @param {Draft} draft @param {Piece} piece @param {Element | null} target */
async function drop(draft, piece, target) {
  const [square, place] = [squareOf(target), placeOf(target)];
  draft.cursor = draft.held = null;
  if (square) await layAsking(draft, piece, square);
  else if (place === undefined) draft.lift(piece);
  else draft.reorder(piece, place);
}

/**
 * @param {HTMLElement} area holds the board and the rack
 * @param {{ draft: Draft, board: Board, mayEdit: () => boolean, changed: () => void }} table
 */
export function listenToPointers(area, { draft, board, mayEdit, changed }) {
  // After a pointer has been on the rack, Enter should play the word and not press that tile again.
  const focusBoard = () => board.cellAt(board.focused).focus({ preventScroll: true });
  area.addEventListener("click", async (event) => {
    const target = /** @type {Element} */ (event.target);
    const [square, piece] = [squareOf(target), draft.pieces[placeOf(target) ?? -1]];
    if (square) board.focus(square);
    if (!mayEdit() || !(square || piece)) return;
    await (square ? tapSquare(draft, square) : tapPiece(draft, piece));
    changed();
    if (!square && event.detail) focusBoard();
  });
  preventFlings(area);
  area.addEventListener("pointerdown", (event) => {
    const tile = /** @type {Element} */ (event.target).closest(".tile");
    const square = squareOf(tile);
    const piece = square ? draft.pieceAt(square) : draft.pieces[placeOf(tile) ?? -1];
    if (tile && piece && event.isPrimary && event.button === 0 && mayEdit()) {
      drag(event, tile, (target) => drop(draft, piece, target).then(changed).then(focusBoard));
    }
  });
}
