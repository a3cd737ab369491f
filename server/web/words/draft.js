// A move in the making: the order of the rack, the tiles laid so far, and the cursor.

import { BLANK, EMPTY, isSameSquare, plain, splitTiles } from "./tiles.js";

/**
 * A tile of the rack, or a letter that was typed without one. Laid, it has a square, which may be
 * taken or off the board, and `face` is how it reads there.
 * @typedef {{ tile: string, face: string, at: Square | null }} Piece
 */

/**
 * The word that is being typed. Each key spells it afresh, since a later key can change the tiles.
 * @typedef {{ start: Square, keys: string, pieces: Piece[], through: Square[], lastStep: number }} Typing
 */

/** @type {Record<Direction, Square>} */
const STEPS = { right: { row: 0, col: 1 }, down: { row: 1, col: 0 }, up: { row: -1, col: 0 } };

/** @param {Square} square @param {Direction} direction @param {number} steps */
export const along = ({ row, col }, direction, steps = 1) => ({
  row: row + STEPS[direction].row * steps,
  col: col + STEPS[direction].col * steps,
});

/** How far `to` lies beyond `from`; negative if before it. @param {Square} from @param {Square} to @param {Direction} direction */
export const stepsTo = (from, to, direction) =>
  (to.row - from.row) * STEPS[direction].row + (to.col - from.col) * STEPS[direction].col;

export class Draft {
  /** In the order of the rack. @type {Piece[]} */
  pieces = [];
  /** In the order laid. @type {Piece[]} */
  laid = [];
  /** Tiles on the board that the player has made part of the word. @type {Square[]} */
  through = [];
  /** @type {Typing | null} */
  typing = null;
  /** The way that the player has flipped the word to. @type {Direction | null} */
  flipped = null;
  /** What the last key could not do. */
  remark = "";
  /** @type {string[][]} */ board = [];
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
    const [former, board] = [this.board, view.board.map(splitTiles)];
    this.board = board;
    const isChanged = (/** @type {Square} */ { row, col }) =>
      former[row - 1]?.[col - 1] !== board[row - 1]?.[col - 1];
    const isUpset = [...this.squares, ...this.through].some(isChanged);
    const unmatched = splitTiles(view.rack ?? "");
    const take = (/** @type {Piece} */ { tile }) =>
      unmatched.includes(tile) && unmatched.splice(unmatched.indexOf(tile), 1);
    // Tiles that stayed on the rack match first, so that new ones come last.
    const kept = [
      ...this.pieces.filter((piece) => !piece.at),
      ...this.laid.filter((piece) => this.pieces.includes(piece)),
    ].filter(take);
    if (isUpset || kept.length < this.pieces.length) this.recall();
    this.pieces = this.pieces.filter((piece) => kept.includes(piece));
    this.pieces.push(...unmatched.map((tile) => ({ tile, face: tile, at: null })));
    if (this.cursor && isChanged(this.cursor)) this.point(null);
  }

  /** Those of the laid pieces, in the order laid. */
  get squares() {
    return this.laid.flatMap(({ at }) => at ?? []);
  }

  /** @param {Square} square */
  isOnBoard({ row, col }) {
    return this.board[row - 1]?.[col - 1] !== undefined;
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

  /** Why a laid piece cannot be played, as the server would name it. @param {Piece} piece */
  faultOf(piece) {
    if (!piece.at || !this.isOnBoard(piece.at)) return "off_board";
    if (this.tileAt(piece.at)) return "conflict";
    return this.pieces.includes(piece) ? undefined : "missing_tile";
  }

  /** Sets the cursor, where a new word then begins. @param {Square | null} square */
  point(square) {
    this.cursor = square;
    this.typing = null;
    if (!this.laid.length) this.through = [];
  }

  /** @param {Piece} piece @param {Square} square @param {string} face */
  lay(piece, square, face) {
    this.lift(piece);
    Object.assign(piece, { at: square, face });
    if (!this.laid.length) this.flipped = null;
    this.laid.push(piece);
    this.held = null;
  }

  /** Moves the cursor past what is in its way, and gives the board's tiles among that. */
  advance() {
    const passed = [];
    while (this.cursor && (this.tileAt(this.cursor) || this.pieceAt(this.cursor))) {
      if (this.tileAt(this.cursor)) passed.push(this.cursor);
      this.cursor = along(this.cursor, this.direction);
    }
    return passed;
  }

  /** @param {Piece} piece */
  lift(piece) {
    Object.assign(piece, { at: null, face: piece.tile });
    this.laid = this.laid.filter((other) => other !== piece);
  }

  /** Takes a piece back. A cursor that has gone past its square returns there. @param {Piece} piece */
  takeBack(piece) {
    const { cursor, direction } = this;
    const { at } = piece;
    // Letters beyond the edge cannot be seen, and so cannot be picked off one by one.
    const unseen = this.laid.filter((other) => this.faultOf(other) === "off_board");
    for (const one of [piece, ...unseen]) this.lift(one);
    const isAhead = cursor && at && stepsTo(cursor, at, direction) > 0;
    this.point(cursor && !isAhead ? at : cursor);
  }

  /** Takes back the tile laid last. */
  undo() {
    const piece = this.laid.at(-1);
    if (!piece) return;
    const { at } = piece;
    this.lift(piece);
    this.point(at);
  }

  recall() {
    for (const piece of this.laid) this.lift(piece);
    this.point(null);
    this.held = this.flipped = null;
  }

  turn() {
    this.point(this.cursor);
    const { directions } = this.rules;
    this.direction = directions[(directions.indexOf(this.direction) + 1) % directions.length];
  }

  /** @param {Piece} piece @param {number} place on the rack */
  reorder(piece, place) {
    this.takeBack(piece);
    if (!this.pieces.includes(piece)) return;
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
