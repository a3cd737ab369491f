// A move in the making: the order of the rack, the tiles laid so far, and the cursor.

import { BLANK, EMPTY, isSameSquare, plain, splitTiles } from "./tiles.js";

/** A tile of the rack. Laid, it has a square, and `face` is how it reads there. @typedef {{ tile: string, face: string, at: Square | null }} Piece */

/** @type {Record<Direction, Square>} */
const STEPS = { right: { row: 0, col: 1 }, down: { row: 1, col: 0 }, up: { row: -1, col: 0 } };

/** @param {Square} square @param {Direction} direction @param {number} steps */
export const along = ({ row, col }, direction, steps = 1) => ({
  row: row + STEPS[direction].row * steps,
  col: col + STEPS[direction].col * steps,
});

export class Draft {
  /** In the order of the rack. @type {Piece[]} */
  pieces = [];
  /** In the order laid. @type {Piece[]} */
  laid = [];
  /** @type {string[][]} */
  board = [];
  /** Where the next tile goes. @type {Square | null} */
  cursor = null;
  /** Picked up, and waiting for a square. @type {Piece | null} */
  held = null;

  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.direction = rules.directions[0];
  }

  /** Takes on a new view, and keeps as much of the order and the plan as still fits. @param {View} view */
  sync(view) {
    this.board = view.board.map(splitTiles);
    const covered = this.laid.filter(({ at }) => at && this.tileAt(at));
    const unmatched = splitTiles(view.rack ?? "");
    const take = (/** @type {Piece} */ { tile }) =>
      unmatched.includes(tile) && unmatched.splice(unmatched.indexOf(tile), 1);
    // Tiles that stayed on the rack match first, so that new ones come last.
    const kept = [...this.pieces.filter((piece) => !piece.at), ...this.laid].filter(take);
    if (covered.length || kept.length < this.pieces.length) this.recall();
    this.pieces = this.pieces.filter((piece) => kept.includes(piece));
    this.pieces.push(...unmatched.map((tile) => ({ tile, face: tile, at: null })));
    if (this.cursor && !this.isFree(this.cursor)) this.cursor = null;
  }

  /** The tile that is on the board for good. @param {Square} square */
  tileAt({ row, col }) {
    const tile = this.board[row - 1]?.[col - 1];
    return tile === EMPTY ? undefined : tile;
  }

  /** @param {Square} square */
  pieceAt(square) {
    return this.laid.find(({ at }) => at && isSameSquare(at, square));
  }

  /** @param {Square} square */
  isFree(square) {
    return this.board[square.row - 1]?.[square.col - 1] === EMPTY && !this.pieceAt(square);
  }

  /** A tile of this kind that is still on the rack. @param {string} tile */
  spare(tile) {
    return this.pieces.find((piece) => !piece.at && piece.tile === tile);
  }

  /** The letters that a blank may be. */
  get letters() {
    return Object.keys(this.rules.values)
      .filter((tile) => tile !== BLANK)
      .sort((a, b) => plain(a).localeCompare(plain(b)));
  }

  /** @param {Piece} piece @param {Square} square @param {string} face */
  lay(piece, square, face) {
    if (!this.isFree(square) || !this.pieces.includes(piece)) return;
    this.lift(piece);
    Object.assign(piece, { at: square, face });
    this.laid.push(piece);
    this.held = null;
  }

  /** Moves the cursor on to the next free square, and gives the tiles that it stepped over. */
  advance() {
    const passed = [];
    while (this.cursor && !this.isFree(this.cursor)) {
      const tile = this.tileAt(this.cursor);
      if (tile) passed.push(tile);
      this.cursor = tile || this.pieceAt(this.cursor) ? along(this.cursor, this.direction) : null;
    }
    return passed;
  }

  /** @param {Piece} piece */
  lift(piece) {
    Object.assign(piece, { at: null, face: piece.tile });
    this.laid = this.laid.filter((other) => other !== piece);
  }

  /** Takes back the tile laid last. */
  undo() {
    const piece = this.laid.at(-1);
    if (!piece) return;
    this.cursor = piece.at;
    this.lift(piece);
  }

  recall() {
    for (const piece of this.laid) this.lift(piece);
    this.cursor = this.held = null;
  }

  turn() {
    const { directions } = this.rules;
    this.direction = directions[(directions.indexOf(this.direction) + 1) % directions.length];
  }

  /** @param {Piece} piece @param {number} place on the rack */
  reorder(piece, place) {
    if (!this.pieces.includes(piece)) return;
    this.lift(piece);
    this.pieces.splice(this.pieces.indexOf(piece), 1);
    this.pieces.splice(place, 0, piece);
  }

  shuffle() {
    const unplaced = this.pieces;
    this.pieces = [];
    while (unplaced.length)
      this.pieces.push(...unplaced.splice(Math.floor(Math.random() * unplaced.length), 1));
  }
}
